"""Three machines play, reset and import in any order, and each is held to a small model of the rules."""

import time
from dataclasses import dataclass, field
from itertools import permutations
from typing import NamedTuple
from unittest import mock

from hypothesis import example, given, settings
from hypothesis import strategies as st

from programs.cards.deal import numbered_deal
from programs.cards.tally import Help
from programs.files.backup.restoring import Restoration
from programs.files.journal.journal import Journal
from programs.files.journal.rows import dealt_row
from programs.files.store.folder import MemoryFolder
from programs.games.menus import GAMES
from programs.records.reviews import ReviewSummary
from tests.files.test_release_1 import statistics_of_release_1

KINDS = ("golf", "pyramid")
START = 1_800_000_000
OLD_GAMES = {"GOLF-0000000A": (901, True), "GOLF-0000000B": (902, False), "GOLF-0000000C": (903, True)}
"""The games that release 1.0 may have played after the first, which every old folder shares."""


class Played(NamedTuple):
    kind: str
    deal: int
    order: float
    result: int | None
    """It is None while unfinished, and otherwise 0 for a win, 1 for a win with help, and 2 for a loss."""


@dataclass
class Model:
    """What a machine knows. An import is the union of each of these."""

    games: dict = field(default_factory=dict)
    help: set = field(default_factory=set)
    resets: dict = field(default_factory=dict)
    undone: set = field(default_factory=set)
    old: set = field(default_factory=set)

    def take_in(self, other):
        for key, theirs in other.games.items():
            results = [
                each.result for each in (theirs, self.games.get(key, theirs)) if each.result is not None
            ]
            self.games[key] = theirs._replace(result=min(results, default=None))
        self.resets |= other.resets
        for name in ("help", "undone", "old"):
            getattr(self, name).update(getattr(other, name))

    def out(self):
        return {key for reset, (_, keys) in self.resets.items() if reset not in self.undone for key in keys}

    def totals(self, kind):
        old = [OLD_GAMES.get(key, (0, False))[1] for key in self.old - self.out() if kind == "golf"]
        played, won, helped, replayed, unfinished, dealt = len(old), sum(old), 0, 0, 0, set()
        for key, game in sorted(self.games.items(), key=lambda item: (item[1].order, item[0])):
            if game.kind != kind:
                continue
            is_first = game.deal not in dealt
            dealt.add(game.deal)
            if game.result is None:
                unfinished += 1
            elif key not in self.out() and is_first:
                played, won, helped = played + 1, won + (game.result == 0), helped + (game.result == 1)
            elif key not in self.out():
                replayed += 1
        return played, won, helped, replayed, unfinished


class Machine:
    def __init__(self, name, old_games):
        self.name, self.model, self.clock, self.count = name, Model(), START + 0.25 * "ABCZ".index(name), 0
        games = (
            {"GOLF-00000009": (900, False), **{key: OLD_GAMES[key] for key in old_games}} if old_games else {}
        )
        self.folder, self.model.old = (
            MemoryFolder(statistics_of_release_1(games) if games else {}),
            set(games),
        )
        self.journal = Journal(self.folder, "PATIENCE")

    def new_id(self):
        self.count += 1
        return f"{self.name}{self.count:03}"

    def unfinished(self):
        return sorted(key for key, game in self.model.games.items() if game.result is None)

    def begin(self, kind, deal):
        """On one machine, a game follows every game that is known there."""
        latest = max((game.order for game in self.model.games.values() if game.kind == kind), default=0)
        self.model.games[key := self.new_id()] = Played(kind, deal, max(self.clock, latest + 0.001), None)
        self.journal.add_unfinished([self.row(key)])
        return key

    def row(self, key):
        game = self.model.games[key]
        return dealt_row(key, GAMES[game.kind](), numbered_deal(game.deal))._replace(begun=self.clock)

    def end(self, key, wins):
        game = self.model.games[key]
        is_helped = (game.kind, game.deal) in self.model.help
        assert bool(self.journal.help_with(GAMES[game.kind](), numbered_deal(game.deal))) == is_helped
        ending = {"ending": "won" if wins else "quit", "helped": "solver" if is_helped else None}
        self.journal.add_ending(self.row(key)._replace(ended=self.clock, token=self.new_id(), **ending))
        self.model.games[key] = game._replace(result=int(is_helped) if wins else 2)

    def play(self, kind, deal, wins):
        self.end(self.begin(kind, deal), wins)

    def finish(self, wins):
        for key in self.unfinished()[:1]:
            self.end(key, wins)

    def get_help(self, kind, deal):
        self.model.help.add((kind, deal))
        self.journal.mark_help(GAMES[kind](), numbered_deal(deal), Help.SOLVER, self.clock)

    def set_clock(self, minutes):
        self.clock += 60 * minutes

    def reset(self, kind):
        model = self.model
        order = max([self.clock, *(order + 1 for order, _ in model.resets.values())])
        ended = {key: game.kind for key, game in model.games.items() if game.result is not None}
        ended, name, out = ended | dict.fromkeys(model.old, "golf"), self.new_id(), model.out()
        for each in [kind] if kind else KINDS:
            if keys := {key for key, its_kind in ended.items() if its_kind == each} - out:
                model.resets[name, each] = order, keys
        self.journal.reset(kind, self.unfinished())

    def undo(self, kind):
        model = self.model
        standing = {key: order for key, (order, _) in model.resets.items() if key not in model.undone}
        standing = {key: order for key, order in standing.items() if kind in (None, key[1])}
        latest = {name for (name, _), order in standing.items() if order == max(standing.values())}
        if len(latest) == 1:  # Between two resets of the very same moment, either choice is right.
            model.undone |= {key for key in standing if key[0] in latest}
            self.journal.undo_reset(kind)

    def take_in(self, other):
        source = MemoryFolder({name: other.folder.read(name) for name in other.folder.names()})
        Restoration(source, self.folder, "PATIENCE").carry_out()
        self.model.take_in(other.model)

    def totals(self):
        return self.journal.totals(self.unfinished())

    def check(self):
        totals = self.totals()
        for kind in KINDS:
            found = (*totals[kind][:3], *totals[kind][7:9]) if kind in totals else (0,) * 5
            assert found == self.model.totals(kind)


kinds, deals, machines = st.sampled_from(KINDS), st.integers(1, 2), st.integers(0, 2)
ACTS = st.one_of(
    st.tuples(st.just("play"), kinds, deals, st.booleans()),
    st.tuples(st.just("begin"), kinds, deals),
    st.tuples(st.just("finish"), st.booleans()),
    st.tuples(st.just("get_help"), kinds, deals),
    st.tuples(st.just("set_clock"), st.sampled_from([-500, -2, 3, 900])),
    st.tuples(st.sampled_from(["reset", "undo"]), st.none() | kinds),
    st.tuples(st.just("take_in"), machines),
)
WIN = ("play", "golf", 1, True)


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.tuples(machines, ACTS), min_size=12, max_size=30),
    st.lists(st.booleans(), min_size=3, max_size=3),
)
@example(
    [(0, WIN), (0, ("play", "pyramid", 1, True)), (0, ("reset", None)), (0, ("undo", "golf"))], [False] * 3
)
@example(
    [(0, WIN), (1, ("take_in", 0)), (1, ("reset", None)), (0, ("reset", None)), (0, ("undo", None))],
    [True] * 3,
)
@example(
    [(0, WIN), (0, ("reset", None)), (1, ("take_in", 0)), (0, ("undo", None)), (0, ("take_in", 1))],
    [False] * 3,
)
def test_every_machine_keeps_to_the_model_and_any_order_of_imports_ends_alike(history, were_on_1_0):
    old_games = [[key] if was else [] for key, was in zip(OLD_GAMES, were_on_1_0, strict=True)]
    three = [Machine(name, games) for name, games in zip("ABC", old_games, strict=True)]
    for index, (act, *arguments) in history:
        machine = three[index]
        machine.clock += 10
        with mock.patch.object(time, "time", lambda machine=machine: machine.clock):
            getattr(machine, act)(*([three[arguments[0]]] if act == "take_in" else arguments))
        machine.check()
    results = []
    for order in list(permutations(three))[::2]:
        new = Machine("Z", [])
        for machine in (*order, order[0]):
            new.take_in(machine)
            new.check()
        results.append(new.totals())
    assert results == results[:1] * len(results)


def test_the_first_help_and_the_last_try_at_a_puzzle_stand_in_either_order():
    game, deal = GAMES["golf"](), numbered_deal(1)
    first, second = Machine("A", []), Machine("B", [])
    first.journal.add_ending(
        dealt_row("G", game, deal)._replace(begun=1, ended=2, ending="quit", token="t", keys="H")
    )
    first.journal.note_review(game, deal, "H", ReviewSummary(1, 0, 1, 0, True, {}), {0: True})
    second.take_in(first)
    for machine, kind, is_solved, when in ((first, Help.UNDO, False, 10), (second, Help.SOLVER, True, 20)):
        machine.journal.mark_help(game, deal, kind, when)
        machine.journal.note_try("G", 0, is_solved, when)
    for order in permutations((first, second)):
        new = Machine("Z", [])
        for machine in order:
            new.take_in(machine)
        assert (new.journal.help_with(game, deal), new.journal.due_puzzles(99)) == (Help.UNDO, [])
