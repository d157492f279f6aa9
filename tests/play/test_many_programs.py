"""Several programs on one folder, which are killed, or whose writes fail, at any point."""

import json
import random
from collections import Counter
from contextlib import contextmanager

import pytest

from programs.files.journal.statistics import Totals
from programs.files.store.disk import FileError
from programs.files.store.folder import MemoryFolder
from programs.screens.table.ending import NamePrompt
from programs.screens.table.screen import Table
from tests.player import Player
from vga import Close


class Killed(BaseException):
    pass


class World:
    """The disk, and an account of all that was ever written to it."""

    def __init__(self, seed, risk):
        self.chance, self.risk = random.Random(seed), risk
        self.files, self.flags = {}, {}
        self.logs = set()
        self.being_counted, self.counted = None, Counter()
        self.faults = Counter()

    def note(self, name, data):
        if name.endswith(".SAV"):
            saved = json.loads(data)
            if saved["log"]:
                self.logs.add((saved["deal"], saved["log"]))
        elif name.endswith(".STA"):
            self.counted[self.being_counted] += 1

    def check_no_save_has_given_way(self):
        saves = [json.loads(data) for name, data in self.files.items() if name.endswith(".SAV")]
        for deal, log in self.logs:
            assert self.counted[deal] or any(s["deal"] == deal and s["log"].startswith(log) for s in saves)


class RiskyFolder(MemoryFolder):
    def __init__(self, world):
        self.world, self._files, self.dead = world, world.files, False

    @contextmanager
    def change(self):
        world = self.world
        fault = world.chance.random() < world.risk and world.chance.choice(("fails", "before", "after"))
        world.faults[fault] += 1
        if fault == "fails":
            raise FileError("Cannot write: No space left on device")
        if self.dead or fault == "before":
            self.die()
        yield
        if fault == "after":
            self.die()

    def die(self):
        self.dead = True
        self.world.flags = {name: owner for name, owner in self.world.flags.items() if owner is not self}
        raise Killed

    def write(self, name, data, durable=True):
        with self.change():
            super().write(name, data)
            self.world.note(name, data)

    def delete(self, name):
        with self.change():
            super().delete(name)

    def rename(self, name, new_name):
        with self.change():
            super().rename(name, new_name)

    @contextmanager
    def flag(self, name):
        raised = self.world.flags.setdefault(name, self) is self
        yield raised
        if raised:
            self.world.flags.pop(name, None)


def start(world):
    player = Player("PATIENCE", folder=RiskyFolder(world))
    player.app.dealer.random.seed(world.chance.random())
    return player


def act(player, chance, finishing=False):
    screen = player.app.screens[-1]
    if isinstance(screen, NamePrompt):
        player.type(chance.choice((f"{player.round.deal.number}<Enter>",) * 4 + ("<Esc>",)))
    elif isinstance(screen, Table):
        player.type("QY" if finishing else chance.choice(("H", "H", "HH", "U", "1", "QY", "<F10>Y")))
    elif "Resume" in player.text:
        player.type("R" if finishing else chance.choice(("R", "R", "R", "O", "N", "DY", "Q")))
    elif "Shuffle" in player.text:
        player.type("Q" if finishing else chance.choice("SQQ"))
    else:
        player.type("<Esc>G")


@pytest.mark.parametrize("seed", range(40))
def test_each_game_counts_once_and_no_later_save_gives_way(seed, monkeypatch):
    world = World(seed, risk=(0, 0.05, 0.15, 0.3)[seed % 4])
    chance, after = world.chance, Totals.after

    def counting(totals, finished):
        world.being_counted = finished.deal.number
        return after(totals, finished)

    monkeypatch.setattr(Totals, "after", counting)
    players = [start(world) for _ in range(3)]
    for _ in range(150):
        index = chance.randrange(len(players))
        player = players[index]
        try:
            if chance.random() < 0.05 and not isinstance(player.app.screens[-1], NamePrompt):
                player.loop.handle(Close())
                players[index] = start(world)
            else:
                act(player, chance)
        except Killed:
            players[index] = start(world)
        world.check_no_save_has_given_way()
        assert (
            max(Counter(e.name for e in player.app.profile.scores.tables()["golf"]).values(), default=0) <= 1
        )

    # The faults end, and one program sees every game that is left to its end.
    world.risk, world.flags = 0, {}
    last = start(world)
    for _ in range(500):
        if any(name.endswith(".SAV") for name in world.files):
            act(last, chance, finishing=True)
    assert not [name for name in world.files if name.endswith((".SAV", ".BAD"))]
    assert {deal for deal, _ in world.logs} <= set(world.counted)
    assert last.app.profile.statistics.totals()["golf"].played == len(world.counted)
    names = [entry.name for entry in last.app.profile.scores.tables()["golf"]]
    assert len(names) == len(set(names))
