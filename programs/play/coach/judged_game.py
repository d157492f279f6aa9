"""A finished game, and the coach's judgement of it, which fills in as the solver answers."""

from __future__ import annotations

import math
from collections import Counter
from contextlib import suppress
from functools import cached_property
from itertools import islice

from programs.cards.deal import Deal
from programs.cards.game import Game
from programs.cards.position import Position
from programs.cards.sight import cards_in_sight, is_open, seen_along
from programs.cards.tally import Tally
from programs.files.store.disk import FileError
from programs.play.coach.par import is_rarely_won
from programs.play.coach.reasons import Reason, reason_against
from programs.play.coach.solver_call import SolverCall
from programs.play.events import Events
from programs.play.profile import Profile
from programs.play.replay import keys_of, replayed
from programs.records.reviews import Habit, ReviewSummary
from programs.solver.chance.judgement import Judgement, Severity
from programs.solver.coach.endgame import finishing_line
from programs.solver.outlook import Outlook
from programs.solver.running.requests import Answer, JudgePlays, PlayByAdvice
from programs.solver.search.untuned import honest_moves

_LEAST_AT_STAKE = 0.01
LEAST_GIVEN_UP = {False: 5, True: 2}
"""Stopping is worth a word if it gave up this many points of chance or, in a game judged by it, of score."""


class JudgedGame:
    def __init__(self, profile: Profile, game: Game, deal: Deal, keys: str) -> None:
        """Raises ValueError if the keys do not make a game, naming the fault."""
        self._profile, self.game, self.deal = profile, game, deal
        self.whole = replayed(game, deal, keys)
        self.keys = keys_of(self.whole.tally, self.whole.history) or ""
        self.plays = tuple(step.move for step in self.whole.trail)
        self.positions = (*(step.before for step in self.whole.trail), self.whole.position)
        self.seen = seen_along(game, cards_in_sight(game, self.positions[0]), self.positions)
        steps = enumerate(zip(self.whole.trail, self.positions[1:], strict=True), 1)
        self._claims_undone = [index for index, (step, after) in steps if game.play(*step) != after]
        """At these positions, an undone claim of a kingdom has left a trace that the plays don't explain."""
        self.judgements: list[Judgement] = []
        """There is one for each position that has been judged so far. The last position has no play."""
        self.is_judging = self._then_compare = True
        self.advised_end: Position | None = None
        """Where advice ends on the same deal."""
        self.trouble = ""
        """Why the summary could not be kept. It can always be worked out again."""
        self.goes_by_score = is_rarely_won(game.name)
        """Whether a chance would tell little, since a win is rare, or was out of reach from the deal on."""
        self._call = SolverCall(profile.host.runner, game)
        self._reasons: dict[int, Reason] = {}

    @property
    def thinking(self) -> bool:
        return self._call.is_open

    @property
    def is_judged(self) -> bool:
        return len(self.judgements) == len(self.positions)

    @cached_property
    def is_own(self) -> bool:
        """Whether this is one of the player's own games, and not a friend's."""
        with suppress(FileError):
            return self._profile.has_journal and self._profile.journal.has_game(
                self.game, self.deal, self.keys
            )
        return True

    @property
    def marks(self) -> list[int]:
        """The slips and the mistakes so far, by the indexes of their plays, costliest first."""
        marked = [index for index, each in enumerate(self.judgements) if each.severity]
        return sorted(
            marked,
            key=lambda index: (self.judgements[index].severity != Severity.MISTAKE, -self.cost_of(index)),
        )

    def tally_at(self, index: int) -> Tally:
        if index == len(self.plays):
            return self.whole.tally
        steps = self.whole.trail[:index]
        moves = sum(move.source not in self.game.turns for _, move in steps)
        cheats = sum(self.game.is_cheat(*step) for step in steps)
        return Tally(self.game, self.deal, self.positions[index], moves, cheats=cheats)

    def measure(self, outlook: Outlook) -> float:
        """Return what the graph shows: the chance in per cent, or the expected score."""
        return outlook.score if self.goes_by_score else 100 * outlook.chance

    def points(self, change: Outlook) -> float:
        """Return a change of the outlook in points, signed so that more is better for the player."""
        return -change.score if self.goes_by_score and not self.game.high_score_wins else self.measure(change)

    def cost_of(self, index: int) -> float:
        return max(0.0, self.points(self.judgements[index].cost))

    def reason_at(self, index: int) -> Reason:
        if index not in self._reasons:
            following = (
                self.judgements[index + 1 : index + 2] if self.seen[index + 1] == self.seen[index] else ()
            )
            lines = (
                self.judgements[index].advised,
                (self.plays[index], *(following[0].advised if following else ())),
            )
            self._reasons[index] = reason_against(self.game, self.positions[index], self.seen[index], *lines)
        return self._reasons[index]

    def question_from(self, start: int) -> JudgePlays:
        end = next((index for index in self._claims_undone if index > start), None)
        return JudgePlays(self.positions[start], self.seen[start], self.plays[start:end], self.goes_by_score)

    def judge(self, then_compare: bool = True) -> None:
        """If it is to compare, advice then plays the same deal."""
        self._then_compare = then_compare
        self._judge_on()

    def poll(self) -> Events:
        return self._call.poll()

    def stop(self) -> None:
        self._call.stop()

    # These are for a game that has been judged to its end.

    @cached_property
    def costs_by_habit(self) -> dict[Habit, list[float]]:
        """The cost of each choice that had one, with the costliest habit first."""
        habits: dict[Habit, list[float]] = {}
        for index in filter(self.cost_of, range(len(self.plays))):
            habits.setdefault(self.reason_at(index).habit, []).append(self.cost_of(index))
        return dict(sorted(habits.items(), key=lambda item: -sum(item[1])))

    @property
    def given_up(self) -> float:
        """The points that were still to be had when the player stopped, if they are worth a word."""
        end, score = self.judgements[-1].before, self.game.score(self.whole.position)
        left = 0 if self.whole.won else self.points(Outlook(end.chance, end.score - score))
        return left if left >= LEAST_GIVEN_UP[self.goes_by_score] else 0

    @cached_property
    def summary(self) -> ReviewSummary:
        severities = Counter(each.severity for each in self.judgements)
        habits = {habit: sum(costs) for habit, costs in self.costs_by_habit.items()}
        first, last = self.judgements[0].before, self.judgements[-1].before
        luck = self.points(Outlook(last.chance - first.chance, last.score - first.score)) + sum(
            habits.values()
        )
        if self.given_up:
            habits[Habit.STOPPING] = self.given_up
        choices = sum(map(self._is_real_choice, range(len(self.plays))))
        return ReviewSummary(
            choices, severities[Severity.SLIP], severities[Severity.MISTAKE], luck, self.goes_by_score, habits
        )

    def _is_real_choice(self, index: int) -> bool:
        """A play is no choice if it was forced, or if nothing hung on it."""
        game, position, move = self.game, self.positions[index], self.plays[index]
        if self.cost_of(index) or self.judgements[index].severity:
            return True
        is_free = move.source in game.turns and (game.turns_without_end or move.source == game.cheat_key)
        is_lost = not self.goes_by_score and self.judgements[index].before.chance < _LEAST_AT_STAKE
        if (
            is_free
            or is_lost
            or game.is_always_winnable
            or not list(islice(honest_moves(game, position), 1, 2))
        ):
            return False
        return not finishing_line(game, position, self.seen[index])

    def _judge_on(self) -> None:
        question = self.question_from(done := len(self.judgements))
        reaches_end = all(index <= done for index in self._claims_undone)
        self._call.ask(question, math.inf, lambda answer: self._learn_plays(answer, reaches_end))

    def _learn_plays(self, answer: Answer, reaches_end: bool) -> Events:
        if judged := answer.judged:
            self.judgements += judged.plays
            if judged.end and reaches_end:
                self.judgements.append(judged.end)
            if not (self.goes_by_score or self.judgements[0].before.chance) and is_open(
                self.positions[0], self.seen[0]
            ):
                self.goes_by_score, self.judgements = True, []
        if judged and not self.is_judged:
            self._judge_on()
        else:
            self.is_judging = False
            self._keep_summary()
            if self._then_compare:
                self._call.ask(PlayByAdvice(self.positions[0]), math.inf, self._learn_advised_end)
        return iter(())

    def _learn_advised_end(self, answer: Answer) -> Events:
        self.advised_end = answer.advised_end
        return iter(())

    def _keep_summary(self) -> None:
        marks = {index: self.judgements[index].severity is Severity.MISTAKE for index in self.marks}
        try:
            if self.is_judged:
                self._profile.journal.note_review(self.game, self.deal, self.keys, self.summary, marks)
        except FileError as error:
            self.trouble = str(error)
