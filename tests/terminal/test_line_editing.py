"""Ctrl-C at a real pseudo-terminal, however close it comes behind other keys."""

import os
import signal
import sys
import termios

import pexpect
import pytest

ASKING_FOR_EVER = """
from kingdoms.terminal.screen import Screen
screen = Screen()
while True:
    try:
        print("Read", repr(screen.ask("> ")))
    except KeyboardInterrupt:
        print("Heard")
"""


@pytest.fixture
def asking():
    environment = os.environ | {"TERM": "xterm-256color", "INPUTRC": os.devnull}
    with pexpect.spawn(
        sys.executable, ["-c", ASKING_FOR_EVER], env=environment, encoding="utf-8", timeout=60
    ) as child:
        child.delaybeforesend = child.delayafterread = None
        child.expect("> ")
        yield child


def test_ctrl_c_is_heard_while_earlier_keys_are_being_taken_in(asking):
    for _ in range(10):
        asking.send("x" * 500)
        asking.expect("x")

        asking.sendcontrol("c")

        assert asking.expect(["Heard.*> ", pexpect.TIMEOUT]) == 0


def test_ctrl_c_takes_no_key_from_under_readline_and_yet_leaves_none_for_the_shell(asking):
    assert termios.tcgetattr(asking.child_fd)[3] & termios.NOFLSH
    asking.kill(signal.SIGSTOP)
    asking.send("the rest of a paste")
    asking.sendcontrol("c")
    asking.kill(signal.SIGCONT)
    asking.expect("Heard.*> ")

    asking.sendline("after")

    asking.expect("Read '(.*)'")
    assert asking.match[1] == "after"
