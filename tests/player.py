"""Plays a program through its real event path, with no display and on a clock that the test moves."""

import json
import subprocess
import sys
from pathlib import Path

from programs.abroad import ABROAD
from programs.cards.card import parse_card
from programs.cards.deal import numbered_deal
from programs.cards.sight import cards_in_sight
from programs.files.scores.score_file import ScoreFile
from programs.files.store.folder import DiskFolder, MemoryFolder
from programs.games.menus import GAMES
from programs.patience import PATIENCE
from programs.play.activities.lesson import Lesson
from programs.play.activities.puzzle import Puzzle
from programs.play.activities.review import Review
from programs.play.commands import StatisticsAction
from programs.play.host import Host
from programs.play.sitting import Sitting
from programs.records.statistics import Totals
from programs.screens.start import begin, new_app
from programs.solver.running.runners import AtOnce, OnThread
from programs.tasks.arguments import parse_arguments, start_of
from vga import WIDE, Button, Mouse, MouseAction, parse_keys

ROOT = Path(__file__).parent.parent
DATA = Path(__file__).with_name("data")
CASES = json.loads((DATA / "games.json").read_text())
WINS = {case["game"]: case for case in CASES if case["expect"]["won"]}
WINS["klondike-turn-1"] = json.loads((DATA / "turn-1-win.json").read_text())  # Our own solver found this one.
PROGRAMS = {"PATIENCE": PATIENCE, "ABROAD": ABROAD}


def program_of(name):
    """The program that has this name, or this game."""
    return PROGRAMS.get(name) or next(
        program for program in PROGRAMS.values() if GAMES[name] in program.all_games
    )


def command(program, *arguments):
    """The command line that starts a program."""
    return [str(Path(sys.executable).with_name(program)), *map(str, arguments)]


def run(program, *arguments, **options):
    options = {"encoding": "utf-8", "stdin": subprocess.DEVNULL, **options}
    return subprocess.run(command(program, *arguments), capture_output=True, timeout=120, **options)


def cards(text):
    """Cards such as "5H ks", where lower case is face down."""
    return tuple(parse_card(word).down if word.islower() else parse_card(word) for word in text.split())


def position_of(game, piles):
    """A position with these cards and no others."""
    dealt = game.deal(numbered_deal(1).deck)
    assert set(piles) <= set(dealt.piles)
    return dealt.changed({name: cards(piles.get(name, "")) for name in dealt.piles})


def totals_of(sitting):
    """The statistics of each game that has any, by its name."""
    shown = sitting.command(StatisticsAction.SHOW)[-1]
    return {game.name: totals for game, totals in shown.totals.items() if totals != Totals()}


class Ear:
    def __init__(self):
        self.heard = []

    def play(self, tune):
        self.heard.append(tune)


class Player:
    def __init__(
        self, name, deal=None, *arguments, folder=None, live=False, off=(), runner=None, seed=1, size=WIDE
    ):
        """`name` is a program, to start in its menu, or a game."""
        program = program_of(name)
        self.time = 100.0
        self.ear = Ear()
        folder = DiskFolder(folder) if isinstance(folder, Path) else folder or MemoryFolder()
        runner = runner or (OnThread if live else AtOnce)
        self.folder, self.sitting = (
            folder,
            Sitting(program, folder, Host(runner, lambda: self.time, seed=seed)),
        )
        self.app = new_app(self.sitting, self.ear, animates=live)
        self.app.resize(size)
        for switch in off:
            self.app.settings = self.app.settings.toggled(switch)
        words = [*([] if name in PROGRAMS else [name]), *(["--deal", str(deal)] if deal else []), *arguments]
        arguments = parse_arguments(program, words)
        self.loop = begin(self.app, start_of(arguments), arguments.keys)
        self.loop.tick()

    @classmethod
    def at(cls, name, piles, seen="", **options):
        """At a made-up position, having seen these cards and the face-up ones not buried in a Talon."""
        player = cls(name, 1, **options)
        playing = player.round
        playing.position = position_of(playing.game, piles)
        face_up = [card for name in piles for card in playing.position[name] if card.face_up and name != "T"]
        playing.seen = cards_in_sight(playing.game, playing.position).union(face_up, cards(seen))
        player.loop.tick()
        return player

    @property
    def round(self):
        return self.sitting.game and self.sitting.game.round

    def _activity(self, kind):
        return next((each for each in self.sitting.activities if isinstance(each, kind)), None)

    review = property(lambda self: self._activity(Review))
    puzzle = property(lambda self: self._activity(Puzzle))
    lesson = property(lambda self: self._activity(Lesson))

    @property
    def tables(self):
        return ScoreFile(self.folder, self.sitting.program.name).tables()

    @property
    def totals(self):
        return totals_of(self.sitting)

    @property
    def frame(self):
        return self.loop.frame()

    @property
    def lines(self):
        return self.frame.lines()

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def status(self):
        status = self.app.mode.status
        return " ".join(self.lines[status.y : status.bottom])

    def pile(self, name):
        return " ".join(map(repr, self.round.position[name]))

    def type(self, keys):
        for event in parse_keys(keys, self.app.mode.size):
            self.loop.handle(event)
        return self

    def be_killed(self):
        """Its flags fall, as the system would see to. Nothing else is tidied."""
        if (session := self.sitting.game) and session.is_over:
            session._ending._flag.close()

    def wait(self, seconds):
        self.time += seconds
        self.loop.tick()
        return self

    def find(self, text, row=None):
        """The cell where `text` first starts."""
        return next(
            (line.index(text), y) for y, line in enumerate(self.lines) if text in line and row in (None, y)
        )

    def colours_at(self, where, row=None):
        return self.frame.cell(*self._cell(where, row))[1]

    def click(self, where, button="", row=None):
        """Click on a cell or a text, long enough after the last click not to make a double one."""
        return self.wait(1).type("<{}Click {},{}>".format(button, *self._cell(where, row)))

    def touch(self, action, where):
        button = None if action is MouseAction.MOVE else Button.LEFT
        self.loop.handle(Mouse(action, self._cell(where), button, is_finger=True))
        return self

    def tap(self, where, after=1):
        self.app.device = self.app.device._replace(has_touch_screen=True)
        cell = self.wait(after)._cell(where)
        return self.touch(MouseAction.PRESS, cell).touch(MouseAction.RELEASE, cell)

    def resize(self, size):
        self.loop.resize(size)
        return self

    def hover(self, where, row=None):
        return self.type("<Hover {},{}>".format(*self._cell(where, row)))

    def down(self, where, button=Button.LEFT):
        self.loop.handle(Mouse(MouseAction.PRESS, self._cell(where), button))
        return self

    def up(self, where, button=Button.LEFT):
        self.loop.handle(Mouse(MouseAction.RELEASE, self._cell(where), button))
        return self

    def _cell(self, where, row=None):
        return self.find(where, row) if isinstance(where, str) else where
