"""Plays a program in words, as a pipe would."""

import re
from pathlib import Path

from programs.cards.card import FULL_DECK
from programs.files.store.folder import DiskFolder, MemoryFolder
from programs.plain.conversation import Wait
from programs.plain.dialogue import converse
from programs.plain.keys import split_keys
from programs.play.host import Host
from programs.play.sitting import Sitting
from programs.solver.running.runners import AtOnce
from programs.tasks.arguments import parse_arguments, start_of
from tests.player import PROGRAMS, program_of

RANKS = ["ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
RANKS += ["jack", "queen", "king"]
SUITS = ["clubs", "diamonds", "hearts", "spades"]


def cards_named(text):
    found = re.findall(f"({'|'.join(RANKS)}) of ({'|'.join(SUITS)})", text)
    return [FULL_DECK[RANKS.index(rank) * 4 + SUITS.index(suit)] for rank, suit in found]


class Listener:
    def __init__(self, name, deal=None, *arguments, folder=None, runner=AtOnce):
        program = program_of(name)
        self.time = 0.0
        folder = DiskFolder(folder) if isinstance(folder, Path) else folder or MemoryFolder()
        self.sitting = Sitting(program, folder, Host(runner, lambda: self.time))
        words = [*([] if name in PROGRAMS else [name]), *(["--deal", str(deal)] if deal else []), *arguments]
        self.conversation = converse(self.sitting, start_of(parse_arguments(program, [*words, "--plain"])))
        self.opening = "\n".join(self.conversation.go_on())

    @property
    def round(self):
        return self.sitting.game.round

    @property
    def thinking(self):
        return self.conversation.waits is Wait.FOR_SOLVER

    def say(self, *lines):
        """Gives the answer to the last line."""
        return "\n".join([self.conversation.hear(line) for line in lines][-1])

    def type(self, keys):
        """A line for each key, since a line ends at a refusal. Gives the answer to the last."""
        return self.say(*split_keys(self.round.game, keys))
