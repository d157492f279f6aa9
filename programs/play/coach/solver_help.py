"""The solver at the table: hints, advice, verdicts, going back and Show me, and what they cost the player."""

import math
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial

from programs.cards.game import Move
from programs.cards.position import Position
from programs.cards.sight import Seen
from programs.cards.tally import Help
from programs.play.coach.narration import narrate, sentence
from programs.play.coach.par import is_rarely_won
from programs.play.coach.price import ask_before_help, has_a_price
from programs.play.coach.solvability_cache import SolvabilityCache
from programs.play.coach.solver_call import SolverCall
from programs.play.commands import Action, GoBack
from programs.play.events import Asked, Coached, Events, Explained, Hinted, Told
from programs.play.table.saved_round import SavedRound
from programs.play.wording import counted, percent
from programs.solver.running.requests import Advice, Answer, JudgePlays, LastWinnable, NaturalLine, Question
from programs.solver.solvability import Outcome

_HINT_SECONDS, _VERDICT_SECONDS, _NATURAL_MOVE_SECONDS = 3, 10, 1.5


class SolverHelp:
    def __init__(self, saved_round: SavedRound, autoplay: deque[Move]) -> None:
        """Show me puts its moves in `autoplay`."""
        self._saved_round = saved_round
        self._round = saved_round.round
        self._autoplay = autoplay
        self._verdicts = SolvabilityCache(self._round.game)
        self._plans: dict[tuple[Position, Seen], tuple[Move, ...]] = {}
        """What is left of the last advice at each of its steps, so that following it never circles."""
        self._advised_at: tuple[Position, Seen] | None = None
        """If advice is asked for again in this position, it gives the chance."""
        self._call = SolverCall(saved_round.profile.host.runner, self._round.game)

    @property
    def thinking(self) -> bool:
        return self._call.is_open

    def ask(self, action: Action, agreed: bool) -> Events:
        """The game is marked as helped only once the solver has something to say."""
        if not agreed and has_a_price(self._saved_round):
            fair = action is Action.ADVICE
            heading = "Advice sees only what you have seen" if fair else "The solver sees every card"
            yield ask_before_help(heading, self._round.game, self._round.deal, action)
            return
        self.stop()
        match action:
            case Action.ADVICE if self._advised_at == (self._round.position, self._round.seen):
                question = JudgePlays(*self._advised_at, (), is_rarely_won(self._round.game.name))
                self._call.ask(question, math.inf, self._tell_chance)
            case Action.ADVICE:
                yield from self._advise("Advice", "No advice")
            case Action.HINT:
                yield from self._judge(_HINT_SECONDS, partial(self._with_natural_line, self._hint))
            case Action.VERDICT:
                yield from self._judge(_VERDICT_SECONDS, self._verdict)
            case _:
                show = partial(self._show, action is Action.SHOW_ONE)
                yield from self._judge(_VERDICT_SECONDS, partial(self._with_natural_line, show))
        yield from self.poll()

    def poll(self) -> Events:
        return self._call.poll()

    def stop(self) -> None:
        self._call.stop()

    def play_aloud(self, line: Sequence[Move]) -> Events:
        """Make the first move of a line, and say it as a hint would."""
        yield Coached(sentence(narrate(self._round.game, self._round.position, line)))
        yield from self._saved_round.play(line[0], is_narrated=True)

    def _think(self, question: Question, seconds: float, then: Callable[[], Events]) -> None:
        def learn(answer: Answer) -> Events:
            for position, verdict in answer.verdicts:
                self._verdicts.learn(position, verdict)
            return then()

        self._call.ask(question, seconds, learn)

    def _judge(self, seconds: float, then: Callable[[], Events]) -> Events:
        position = self._round.position
        if self._verdicts[position].outcome is Outcome.UNKNOWN:
            self._think(LastWinnable((position,)), seconds, then)
        else:
            yield from then()

    def _with_natural_line(self, then: Callable[[], Events]) -> Events:
        position = self._round.position
        if line := self._verdicts[position].line:
            self._think(NaturalLine(position, line), _NATURAL_MOVE_SECONDS, then)
        else:
            yield from then()

    def _hint(self) -> Events:
        outcome, line = self._verdicts[self._round.position]
        if line:
            yield from self._point_out("Hint", line)
        else:
            why = "It can't be won" if outcome is Outcome.LOST else "No win found"
            yield from self._advise(f"{why}. Advice", "No hint")

    def _advise(self, label: str, label_if_none: str) -> Events:
        game, position, seen = self._round.game, self._round.position, self._round.seen

        def learn(answer: Answer) -> Events:
            if answer.advice is None:
                yield Told("There is not enough memory for advice")
            elif not answer.advice:
                yield Coached(f"{label_if_none}: no useful move was found")
            else:
                self._plans, at = {}, position
                for index, move in enumerate(answer.advice):
                    self._plans[at, seen], at = answer.advice[index:], game.play(at, move)
                yield from self._point_out(label, answer.advice, seen)

        if plan := self._plans.get((position, seen)):
            yield from self._point_out(label, plan, seen)
        else:
            self._call.ask(Advice(position, seen), math.inf, learn)

    def _tell_chance(self, answer: Answer) -> Events:
        self._advised_at = None
        if answer.judged and answer.judged.end:
            chance, score = answer.judged.end.before
            about = "about " if chance not in (0, 1) else ""
            yield Coached(
                f"By advice your chance is {about}{percent(chance)}, and the score to expect is {score:.0f}"
            )
        else:
            yield Coached("No chance can be given for this game")

    def _point_out(self, label: str, line: Sequence[Move], seen: Seen | None = None) -> Events:
        yield from self._saved_round.mark_helped(Help.SOLVER)
        self._advised_at = (self._round.position, seen) if seen is not None and label == "Advice" else None
        yield Hinted(line[0])
        yield Coached(
            f"{label}: {narrate(self._round.game, self._round.position, line, seen, explains=True)}"
        )

    def _show(self, one_step: bool) -> Events:
        if not (line := self._verdicts[self._round.position].line):
            yield from self._verdict()
            return
        yield from self._saved_round.mark_helped(Help.SOLVER)
        if one_step:
            yield from self.play_aloud(line)
        else:
            self._autoplay.extend(line)

    def _verdict(self) -> Events:
        outcome = self._verdicts[self._round.position].outcome
        if outcome is not Outcome.UNKNOWN:
            yield from self._saved_round.mark_helped(Help.SOLVER)
        if outcome is Outcome.LOST and self._round.trail:
            known = self._last_winnable()
            unjudged = [step.before for step in self._round.trail[0 if known is None else known + 1 :]]
            self._think(LastWinnable(tuple(unjudged)), _VERDICT_SECONDS, self._offer_way_back)
        else:
            yield Coached(self._in_words(outcome))

    def _last_winnable(self) -> int | None:
        steps = enumerate(self._round.trail)
        return max((index for index, step in steps if self._verdicts[step.before].line), default=None)

    def _in_words(self, outcome: Outcome) -> str:
        cheat = " without Cheat" if self._round.game.cheat_key else ""
        return {
            Outcome.WINNABLE: "Yes, it can still be won",
            Outcome.LOST: f"No, it can't be won{cheat}",
            Outcome.UNKNOWN: "The solver can't tell in the time",
        }[outcome]

    def _offer_way_back(self) -> Events:
        trail, index, heading = self._round.trail, self._last_winnable(), self._in_words(Outcome.LOST)
        if index is not None:
            plays = len(trail) - index
            where = f"{counted(plays, 'play')} ago" if index else "at the deal"
            yield Asked(
                heading, (f"It was last known to be winnable {where}.", "Go back there?"), GoBack(index)
            )
        elif self._verdicts[trail[0].before].outcome is Outcome.LOST:
            yield Explained(heading, ("It never could be, from the deal on.",))
        else:
            yield Explained(heading, ("No earlier position is known to be winnable.",))
