import copy
import pickle

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from mazecore import EmptyStackError, Stack

ITEMS = [0, 1, 1.0, "a", None, [0], [1], {1}, frozenset({1}), (0, [])]


class StackAgainstList(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.stack, self.model = Stack(), []

    @rule(item=st.sampled_from(ITEMS))
    def push(self, item):
        self.stack.push(item)
        self.model.append(item)

    @precondition(lambda self: self.model)
    @rule()
    def pop(self):
        assert self.stack.peek() is self.model[-1]
        assert self.stack.pop() is self.model.pop()

    @precondition(lambda self: self.model)
    @rule()
    def cut(self):
        kept = self.model.index(self.model[-1]) + 1
        assert self.stack.cut() == len(self.model) - kept
        del self.model[kept:]

    @invariant()
    def agrees(self):
        assert list(self.stack) == self.model[::-1]
        assert (len(self.stack), bool(self.stack)) == (len(self.model), bool(self.model))
        assert self.stack == Stack(self.model)
        assert repr(self.stack) == f"Stack({self.model!r})"


TestStack = StackAgainstList.TestCase


def test_cut_goes_to_the_item_farthest_down():
    stack = Stack("abcbdb")
    assert stack.cut() == 4
    assert stack == Stack("ab")


@pytest.mark.parametrize("method", ["pop", "peek", "cut"])
def test_an_empty_stack_has_no_top(method):
    with pytest.raises(EmptyStackError) as caught:
        getattr(Stack(), method)()
    assert isinstance(caught.value, IndexError)


def test_cutting_all_the_way_down_takes_linear_work():
    class Counted(int):
        looks = 0

        def __hash__(self):
            Counted.looks += 1
            return int(self)

        def __eq__(self, other):
            Counted.looks += 1
            return int(self) == int(other)

    stack = Stack(map(Counted, range(2000)))
    while stack:
        assert stack.cut() == 0
        stack.pop()
    assert Counted.looks < 10 * 2000


def test_copies_are_independent():
    stack = Stack([1, 2])
    for twin in (copy.copy(stack), pickle.loads(pickle.dumps(stack))):
        assert twin.pop() == 2
    assert list(stack) == [2, 1]
