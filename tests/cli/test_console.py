import os
import select
import sys
import time

import pytest

from mazecore.cli import console, generate, outputs

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")


class Terminal:
    """A pseudo-terminal that keeps all that it was sent."""

    def __init__(self):
        self.screen, device = os.openpty()
        self.stream, self.received = os.fdopen(device, "w"), ""

    def read(self, until=""):
        while select.select([self.screen], [], [], 0.05 if until in self.received else 20)[0]:
            self.received += os.read(self.screen, 4096).decode()
            if until and until in self.received:
                break
        assert until in self.received
        return self.received

    def lines(self):
        """Return what a person would see in the end."""
        shown = []
        for line in self.read().split("\n"):
            text = ""
            for part in line.split("\r"):
                text = part + text[len(part) :]
            shown.append(text.rstrip())
        return shown


@pytest.fixture
def terminal(monkeypatch):
    monkeypatch.setattr(console, "_QUIET_SECONDS", 0)
    monkeypatch.setattr(console, "_TICK_SECONDS", 0.01)
    terminal = Terminal()
    with terminal.stream:
        yield terminal
    os.close(terminal.screen)


def test_long_work_is_named_and_leaves_no_trace(run, terminal, monkeypatch):
    def once_shown(words, work):
        return lambda *args, **options: terminal.read(until=words) and work(*args, **options)

    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", terminal.stream)
        patch.setattr(sys, "stderr", terminal.stream)
        patch.setattr(generate, "seed_from", once_shown("carving the maze", generate.seed_from))
        patch.setattr(outputs, "draw", once_shown("drawing the maze as text", outputs.draw))
        assert run("1 2")[0] == 0
    seed, *maze = terminal.lines()
    assert seed.removeprefix("seed: ").isdigit()
    assert maze == ["#####", "", "#####", ""]


def test_a_count_of_mazes_shares_the_line(terminal, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", terminal.stream)
        with console.console():
            console.doing("binding")
            for number in console.progress_bar(range(3), 3):
                terminal.read(until=f"{number}/3")
            terminal.received = ""
            terminal.read(until="binding... ")
    assert terminal.lines() == [""]


def test_the_echo_of_ctrl_c_fits_beside_the_meter(terminal, monkeypatch):
    """On a line of its own, it would leave the meter out of reach."""
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", terminal.stream)
        with console.console(), console.progress_bar(None, 3):
            terminal.read(until="maze/s]")
    assert 70 < max(map(len, terminal.read().split("\r"))) + len("^C") < 80


def test_a_short_command_says_nothing(run, terminal, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(console, "_QUIET_SECONDS", 60)
        patch.setattr(sys, "stderr", terminal.stream)
        assert run("30 30 --seed 1 -o a.png")[0] == 0
    assert terminal.read() == ""


def test_nothing_is_said_into_a_file(terminal, capfd):
    with console.console():
        console.doing("waiting")
        time.sleep(0.1)
    assert capfd.readouterr().err == ""
