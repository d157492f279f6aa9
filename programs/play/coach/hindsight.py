"""The one part of a review that looks at the hidden cards: until when the game could have been won."""

from programs.cards.game import Move
from programs.play.coach.judged_game import JudgedGame
from programs.play.coach.solver_call import SolverCall
from programs.play.events import Events
from programs.solver.running.requests import Answer, LastWinnable, NaturalLine
from programs.solver.running.runners import Runner

_SECONDS, _SECONDS_TO_TIDY = 10, 1.5


class Hindsight:
    def __init__(self, judged: JudgedGame, runner: Runner) -> None:
        self._judged, self._call = judged, SolverCall(runner, judged.game)
        self.last: int | None = None
        """After how many plays a win was last found."""
        self.line: tuple[Move, ...] = ()
        """The win from there."""
        self._lost_from: int | None = None
        # In a game that was won, or that can't be lost, the win worth seeing is the one from the deal.
        self._is_of_deal = judged.whole.won or judged.game.is_always_winnable
        self._positions = judged.positions[:1] if self._is_of_deal else judged.positions
        self._call.ask(LastWinnable(self._positions), _SECONDS, self._learn)

    @property
    def thinking(self) -> bool:
        return self._call.is_open

    def poll(self) -> Events:
        return self._call.poll()

    def stop(self) -> None:
        self._call.stop()

    def __str__(self) -> str:
        return f"Hindsight, with every card seen: {self._finding()}."

    def _finding(self) -> str:
        game, last = self._judged.game, self.last
        cheat = " without Cheat" if game.cheat_key else ""
        if last is None:
            is_lost = self._lost_from == 0
            return (
                f"this deal could not be won{cheat}"
                if is_lost
                else "the solver found no win, but can't rule one out"
            )
        if game.is_always_winnable and game.options.rules:
            return f"the fewest moves that win are {len(self.line)}"
        if self._is_of_deal:
            return f"this deal could be won{cheat}"
        if last == len(self._judged.plays):
            return "the game could still be won when it was stopped"
        if self._lost_from == last + 1:
            return f"the game could be won until step {last + 1} was played"
        return f"a win was found until step {last + 1} was played, and none after it"

    def _learn(self, answer: Answer) -> Events:
        found = dict(answer.verdicts)
        known = [(index, found[at]) for index, at in enumerate(self._positions) if at in found]
        self._lost_from = next((index for index, each in known if each.outcome == "lost"), None)
        if wins := [(index, each.line) for index, each in known if each.line]:
            self.last, self.line = wins[-1]
            if not self._judged.game.is_always_winnable:
                self._call.ask(
                    NaturalLine(self._positions[self.last], self.line), _SECONDS_TO_TIDY, self._learn_line
                )
        return iter(())

    def _learn_line(self, answer: Answer) -> Events:
        self.line = next((each.line for _, each in answer.verdicts), self.line)
        return iter(())
