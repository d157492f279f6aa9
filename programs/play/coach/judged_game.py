"""A finished game, and the coach's verdict on it, which fills in as the solver answers."""

from __future__ import annotations

import math
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING

from programs.cards.deal import Deal
from programs.cards.game import Game
from programs.cards.position import Position
from programs.cards.sight import cards_in_sight, seen_along
from programs.cards.tally import Tally
from programs.files.store.disk import FileError
from programs.play.coach.par import is_rarely_won
from programs.play.coach.solver_call import SolverCall
from programs.play.events import Events
from programs.play.profile import Profile
from programs.play.replay import keys_of, replayed
from programs.records.statistics import ReviewSummary
from programs.solver.running.requests import Answer, JudgePlays, LastWinnable, PlayByAdvice
from programs.solver.search.untuned import honest_moves

if TYPE_CHECKING:  # The review must open before the searches are loaded.
    from programs.solver.chance.judging import Judgement, Mark, Prospect
    from programs.solver.chance.model import Outlook
    from programs.solver.solvability import Solvability

_HINDSIGHT_SECONDS = 3


class JudgedGame:
    def __init__(self, profile: Profile, game: Game, deal: Deal, keys: str) -> None:
        """Raises ValueError if the keys are no game, naming the fault."""
        self._profile, self.game, self.deal = profile, game, deal
        self.whole = replayed(game, deal, keys)
        self.keys = keys_of(self.whole.tally, self.whole.history) or ""
        self.plays = tuple(step.move for step in self.whole.trail)
        self.positions = (*(step.before for step in self.whole.trail), self.whole.position)
        self.seen = seen_along(game, cards_in_sight(game, self.positions[0]), self.positions)
        steps = enumerate(zip(self.whole.trail, self.positions[1:], strict=True), 1)
        self._claims_undone = [index for index, (step, after) in steps if game.play(*step) != after]
        """At these positions, an undone claim of a kingdom has left a trace that the plays don't explain."""
        self.outlooks: list[Outlook] = []
        """There is one for each position that has been judged so far."""
        self.judgements: list[Judgement] = []
        self.marks: dict[int, Mark] = {}
        """The marks so far, by the index of their plays."""
        self.is_judging = self._then_compare = True
        self.advised_end: Position | None = None
        """Where advice ends on the same deal."""
        self.hindsight: Solvability | None = None
        """What the solver, seeing every card, makes of the deal."""
        self.trouble = ""
        """Why the verdict could not be kept. It can always be worked out again."""
        self.goes_by_score = is_rarely_won(game.name)
        """Whether a chance would tell little, since a win is rare, or was out of reach all along."""
        self._call = SolverCall(profile.host.runner, game)

    @property
    def thinking(self) -> bool:
        return self._call.is_open

    @property
    def is_judged(self) -> bool:
        return len(self.outlooks) == len(self.positions)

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

    def luck_of(self, index: int) -> float:
        return self.measure(self.judgements[index].after) - self.measure(self.judgements[index].chosen)

    def judge(self, then_compare: bool = True) -> None:
        """If asked to, it goes on to advice's own game of the deal, and to hindsight."""
        self._then_compare = then_compare
        self._judge_on(None)

    def poll(self) -> Events:
        return self._call.poll()

    def stop(self) -> None:
        self._call.stop()

    @cached_property
    def verdict(self) -> ReviewSummary:
        """Ask for this only once the game is judged."""
        choices = sum(self._has_choice(at) for at in self.positions[:-1])
        severities = [str(mark.severity) for mark in self.marks.values()]
        luck = sum(map(self.luck_of, range(len(self.judgements))))
        return ReviewSummary(
            choices, severities.count("slip"), severities.count("mistake"), luck, self.goes_by_score
        )

    def _has_choice(self, position: Position) -> bool:
        return len(list(islice(honest_moves(self.game, position), 2))) > 1

    def _judge_on(self, prospect: Prospect | None) -> None:
        done = len(self.judgements)
        end = next((index for index in self._claims_undone if index > done), None)
        prospect = None if done in self._claims_undone else prospect
        question = JudgePlays(self.positions[done], self.seen[done], self.plays[done:end], prospect)
        self._call.ask(question, math.inf, self._learn_plays)

    def _learn_plays(self, answer: Answer) -> Events:
        if judged := answer.judged:
            self.outlooks += ([judged.before] if not self.outlooks else []) + [
                each.after for each in judged.judgements
            ]
            self.judgements += judged.judgements
            self.marks = {index: each.mark for index, each in enumerate(self.judgements) if each.mark}
        if judged and not self.is_judged:
            self._judge_on(judged.prospect)
        else:
            self.is_judging = False
            self.goes_by_score |= not any(outlook.chance for outlook in self.outlooks)
            self._keep_verdict()
            if self._then_compare:
                self._call.ask(PlayByAdvice(self.positions[0]), math.inf, self._learn_advised_end)
        yield from ()

    def _learn_advised_end(self, answer: Answer) -> Events:
        self.advised_end = answer.advised_end
        self._call.ask(LastWinnable(self.positions[:1]), _HINDSIGHT_SECONDS, self._learn_hindsight)
        yield from ()

    def _learn_hindsight(self, answer: Answer) -> Events:
        self.hindsight = next((verdict for _, verdict in answer.verdicts), None)
        yield from ()

    def _keep_verdict(self) -> None:
        mistakes = [index for index, mark in self.marks.items() if mark.severity == "mistake"]
        try:
            if self.is_judged:
                self._profile.journal.note_verdict(self.game, self.deal, self.keys, self.verdict, mistakes)
        except FileError as error:
            self.trouble = str(error)
