"""The growing tree: halfway between the backtracker and Prim."""

from collections.abc import Iterator

from ..base.rng import Rng
from ..steps import Event
from .carving import Carving


def growing_tree(carving: Carving, rng: Rng) -> Iterator[Event]:
    """Grow from the newest active cell or a random one, half each; retire cells that can't."""
    first = carving.clear(rng.choice(carving.cells))
    # The active cells twice over, so that both picks and removals take constant time.
    by_age, pool, slots = [first], [first], {first: 0}
    while pool:
        while by_age[-1] not in slots:
            by_age.pop()
        here = by_age[-1] if rng.below(2) else rng.choice(pool)
        if choices := carving.uncut_neighbors(here):
            there = rng.choice(choices)
            yield carving.join(here, there)
            slots[there] = len(pool)
            pool.append(there)
            by_age.append(there)
        else:
            pool[slots[here]] = pool[-1]
            slots[pool.pop()] = slots[here]
            del slots[here]
