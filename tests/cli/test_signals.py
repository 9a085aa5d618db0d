import os
import signal
import subprocess
import sys
from contextlib import closing

import pytest

from support import Terminal

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs signals and a pseudo-terminal")

PROGRAM = """
import os, signal, sys, termios, threading, time
from contextlib import suppress
from mazecore.cli import console, main

def stop(*_, number=signal.SIGTERM):
    signal.raise_signal(number)

def first(owner, name, action):
    "Put an action before each call of a function."
    function = getattr(owner, name)
    setattr(owner, name, lambda *args, **more: (action(), function(*args, **more))[1])
"""
# Places where a handler must neither raise an exception nor wait for a lock.
MOMENTS = {
    "a finalizer": "type('Garbage', (), {'__del__': stop})()",
    "a bare except": "with suppress(BaseException): stop()",
    "a class's creation": "type('Owner', (), {'part': type('Part', (), {'__set_name__': stop})()})",
    "a thread's end": "with vars(threading).get('_shutdown_locks_lock', suppress()): stop()",
    "a second signal": "first(os, 'unlink', lambda: stop(number=signal.SIGINT)); stop()",
}


def start(line, setup, **streams):
    code = f"{PROGRAM}\n{setup}\nsys.exit(main.main(sys.argv[1:]))"
    env = os.environ | {"TERM": "xterm", "COLUMNS": "80", "LINES": "24", "NO_COLOR": ""}
    return subprocess.run(
        [sys.executable, "-c", code, *line.split()], env=env, timeout=60, **streams
    )


def on_terminal(line, setup):
    """Return the command's status, and the little that it showed."""
    with closing(Terminal()) as terminal:
        done = start(line, setup, stdout=terminal.stream, stderr=terminal.stream)
        return done.returncode, terminal.read().encode()


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_signal_ends_the_command_wherever_it_lands(folder, moment):
    (older := folder / "a.jsonl").write_text("keep")
    setup = f"""
def moment():
    {MOMENTS[moment]}
first(console._Progress, "update", lambda: len(os.listdir()) > 1 and moment())
"""
    done = start("batch 3 2 2 --seed 1 -o a.jsonl", setup, capture_output=True)
    assert (done.returncode, done.stderr) == (143, b"")
    assert (list(folder.iterdir()), older.read_text()) == ([older], "keep")


def test_a_signal_in_the_middle_of_a_frame_restores_the_terminal():
    setup = """
from mazecore.cli import streams
writes = iter(range(99))
first(streams._Outlet, "write", lambda: next(writes) == 1 and stop())
"""
    status, shown = on_terminal("2 2 --seed 1 --animate", setup)
    assert (status, shown[:6], shown[-10:]) == (143, b"\x1b[?25l", b"\x1b[0m\x1b[?25h")


def test_a_signal_erases_the_status_line():
    setup = """
from mazecore.cli import outputs
console._QUIET_SECONDS = 0
def once_shown():
    while not console._status._width:
        time.sleep(0.01)
    stop()
first(outputs, "draw", once_shown)
"""
    status, shown = on_terminal("2 2 --seed 1", setup)
    *_, last, cover, after = shown.split(b"\r")
    assert (status, b"... " in last, after) == (143, True, b"")
    assert cover == b" " * len(last.rstrip())


def test_a_frozen_terminal_does_not_hold_up_the_end():
    setup = "time.sleep = lambda _: (termios.tcflow(1, termios.TCOOFF), stop())"
    assert on_terminal("2 2 --seed 1 --animate", setup)[0] == 143


def test_the_handlers_last_only_as_long_as_the_command(run):
    before = signal.getsignal(signal.SIGINT), signal.getsignal(signal.SIGTERM)
    assert run("2 2")[0] == 0
    assert (signal.getsignal(signal.SIGINT), signal.getsignal(signal.SIGTERM)) == before
