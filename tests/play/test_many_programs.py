"""Several programs on one folder, which are killed, or whose writes fail, at any point."""

import json
import random
import sqlite3
import subprocess
import sys
from collections import Counter
from contextlib import closing, contextmanager

import pytest

from programs.files.store.disk import FileError
from programs.files.store.folder import MemoryFolder
from programs.screens.table.ending import NamePrompt
from programs.screens.table.screen import Table
from tests.player import ROOT, Player
from vga import Close


class Killed(BaseException):
    pass


class World:
    """The disk, and an account of all that was ever written to it."""

    def __init__(self, seed, risk):
        self.chance, self.risk = random.Random(seed), risk
        self.files, self.flags = {}, {}
        self.logs = set()
        self.ended = set()
        self.faults = Counter()

    def note(self, name, data):
        if name.endswith((".SAV", ".END")) and (saved := json.loads(data))["log"]:
            self.logs.add((saved["deal"], saved["log"]))
        elif name.endswith(".JNL"):
            with closing(sqlite3.connect(":memory:")) as journal:
                journal.deserialize(data)
                self.ended = {int(deal) for (deal,) in journal.execute("SELECT deal FROM games WHERE ended")}

    def games_files(self):
        return [name for name in self.files if name.endswith((".SAV", ".END"))]

    def check_no_save_has_given_way(self):
        saves = [json.loads(self.files[name]) for name in self.games_files()]
        for deal, log in self.logs:
            assert deal in self.ended or any(s["deal"] == deal and s["log"].startswith(log) for s in saves)


class RiskyFolder(MemoryFolder):
    def __init__(self, world):
        super().__init__()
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

    def write(self, name, data):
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
    return Player("PATIENCE", folder=RiskyFolder(world), seed=world.chance.random())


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
def test_each_game_counts_once_and_no_later_save_gives_way(seed):
    world = World(seed, risk=(0, 0.05, 0.15, 0.3)[seed % 4])
    chance = world.chance
    players = [start(world) for _ in range(3)]
    for _ in range(150):
        index = chance.randrange(len(players))
        player = players[index]
        try:
            if chance.random() < 0.05:
                player.loop.handle(Close())
                players[index] = start(world)
            else:
                act(player, chance)
        except Killed:
            players[index] = start(world)
        world.check_no_save_has_given_way()
        assert max(Counter(e.name for e in player.tables["golf"]).values(), default=0) <= 1

    # The faults end, and one program sees every game that is left to its end.
    world.risk, world.flags = 0, {}
    last = start(world)
    for _ in range(500):
        if world.games_files():
            act(last, chance, finishing=True)
    assert not [name for name in world.files if name.endswith((".SAV", ".END", ".BAD"))]
    assert {deal for deal, _ in world.logs} <= world.ended
    assert last.totals["golf"].played == len(world.ended)
    names = [entry.name for entry in last.tables["golf"]]
    assert len(names) == len(set(names))


def test_eight_processes_that_end_games_at_once_lose_none(tmp_path):
    script = "import pathlib, sys; from tests.player import ROOT, Player\n"
    script += (
        "player = Player('golf', folder=pathlib.Path(sys.argv[1])).type('B'); print(flush=True); input()\n"
    )
    script += "for n in range(5): player.type(f'<F7>{sys.argv[2]}{n}<Enter> H QY')"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": ROOT}
    programs = []
    for digit in "12345678":
        programs.append(subprocess.Popen([sys.executable, "-c", script, tmp_path, digit], **pipes))
    for program in programs:
        program.stdout.readline()
    for program in programs:
        print(file=program.stdin, flush=True)
    assert [program.wait(120) for program in programs] == [0] * 8
    assert list(tmp_path.glob("GOLF-*")) == []
    assert Player("PATIENCE", folder=tmp_path).totals["golf"].played == 40
