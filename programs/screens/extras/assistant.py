"""The solver at the table: hints, verdicts, going back, Show me and Finish."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from programs.cards.game import Move
from programs.cards.round import UNBROKEN_TRAIL
from programs.screens.boxes import Box, notify
from programs.screens.extras import hints
from programs.screens.extras.thinker import Answer, Thinker
from programs.solver.advice import guess
from programs.solver.budget import Budget
from programs.solver.counsel import Counsel
from programs.solver.endgame import finishing_line
from programs.solver.verdict import Outcome, Verdict

if TYPE_CHECKING:
    from programs.screens.table.screen import Table

HINT_SECONDS, VERDICT_SECONDS, GOING_BACK_SECONDS = 3, 10, 10
_POLL_SECONDS = 0.02
_SPINNER = "|/-\\"
_SHOWING_PACE, _FINISHING_PACE = 0.5, 0.06


class Assistant:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._app = table.app
        self._round = table.round
        self._counsel = Counsel(table.game)
        self._thinker: Thinker[Any] | None = None
        self._line: deque[Move] = deque()
        """What is left to play of Show me or Finish."""
        self._pace = self._next_move_at = 0.0

    @property
    def doing(self) -> str:
        """A message for as long as it is busy."""
        if self._line:
            return "Playing on. Press any key to take over"
        return (
            f"Thinking {_SPINNER[int(self._app.now() * 8) % len(_SPINNER)]}  Esc stops it"
            if self._thinker
            else ""
        )

    def swallows(self, key: str) -> bool:
        """Any key stops the solver's play, and Esc its thinking. Such a key does nothing else."""
        stops = bool(self._line or (self._thinker and key == "Esc"))
        if stops:
            self.stop()
            self._app.message = "Stopped"
        return stops

    def stop(self) -> None:
        self.stop_thinking()
        self._line.clear()

    def stop_thinking(self) -> None:
        if self._thinker:
            self._thinker.stop()
            self._thinker = None

    def tick(self) -> float | None:
        if self._app.screens[-1] is not self._table:
            self._line.clear()  # F1 is a key too
            return None
        if self._thinker and self._thinker.done:
            thinker, self._thinker = self._thinker, None
            thinker.deliver()
        if self._line and self._app.now() >= self._next_move_at and not self._table.scene.moving:
            self._next_move_at = self._app.now() + self._pace
            self._table.play(self._line.popleft())
        return _POLL_SECONDS if self._thinker or self._line else None

    def hint(self) -> None:
        self._consult(HINT_SECONDS, self._give_hint)

    def verdict(self) -> None:
        self._consult(VERDICT_SECONDS, self._give_verdict)

    def show(self) -> None:
        self._consult(VERDICT_SECONDS, self._show)

    def finish(self) -> None:
        if line := finishing_line(self._round.game, self._round.position):
            self._play_out(line, _FINISHING_PACE)
        else:
            self._app.message = "Finish needs a game that is as good as won"

    def _consult(self, seconds: float, then: Callable[[Verdict], None]) -> None:
        """Judge the position, once the player knows what that costs."""
        playing = self._round

        def go_on() -> None:
            playing.helped = True
            self._table.save()
            position = playing.position
            self._think(lambda budget: self._counsel.judge(position, budget), seconds, then)

        if playing.unranked_because:
            go_on()
        else:
            lines = [
                "The solver sees every card",
                "",
                "With its help, this game stays off",
                "the Best Scores Table. Go on?",
            ]
            self._app.open(Box(self._app, lines, {"&Yes": go_on, "&No": None}))

    def _think(
        self, think: Callable[[Budget], Answer], seconds: float, then: Callable[[Answer], None]
    ) -> None:
        self.stop()
        self._table.reader.clear()
        thinker = Thinker(think, Budget(seconds, self._app.now), then)
        if self._app.live:
            self._thinker = thinker
        else:
            thinker.deliver()

    def _give_hint(self, verdict: Verdict) -> None:
        game, position = self._round.game, self._round.position
        move = (
            verdict.line[0]
            if verdict.line
            else guess(game, position, {step.before for step in self._round.trail})
        )
        if move is None:
            self._app.message = "No hint: no move leads anywhere new"
            return
        self._table.scene.hinted = hints.light_for(game, position, move)
        if verdict.line:
            self._app.message = f"Hint: {hints.in_words(game, move)}"
        else:
            why = "it can't be won" if verdict.outcome is Outcome.LOST else "no win was found"
            self._app.message = f"A guess, as {why}: {hints.in_words(game, move)}"

    def _give_verdict(self, verdict: Verdict) -> None:
        if verdict.outcome is Outcome.LOST and self._round.trail:
            trail = [step.before for step in self._round.trail]
            self._think(
                lambda budget: self._counsel.last_winnable(trail, budget),
                GOING_BACK_SECONDS,
                self._offer_way_back,
            )
        else:
            self._app.message = self._in_words(verdict.outcome)

    def _in_words(self, outcome: Outcome) -> str:
        cheat = " without Cheat" if self._round.game.cheat_key else ""
        return {
            Outcome.WINNABLE: "Yes, it can still be won",
            Outcome.LOST: f"No, it can't be won{cheat}",
            Outcome.UNKNOWN: "The solver can't tell in the time",
        }[outcome]

    def _offer_way_back(self, index: int | None) -> None:
        playing, heading = self._round, self._in_words(Outcome.LOST)
        if index is None:
            hopeless = self._counsel.known(playing.trail[0].before)
            reason = (
                "It never could be, from the deal on."
                if hopeless
                else "No earlier position is known to be winnable."
            )
            notify(self._app, heading, reason)
            return

        def go_back() -> None:
            before = playing.position
            playing.go_back(index)
            self._app.message = "From here it can be won"
            self._table.changed_from(before)

        plays = len(playing.trail) - index
        count = f"over {UNBROKEN_TRAIL}" if plays > UNBROKEN_TRAIL else plays
        where = f"{count} {'play' if plays == 1 else 'plays'} ago" if index else "at the deal"
        lines = [heading, "", f"It was last known to be winnable {where}.", "Go back there?"]
        self._app.open(Box(self._app, lines, {"&Yes": go_back, "&No": None}))

    def _show(self, verdict: Verdict) -> None:
        if verdict.line:
            self._play_out(verdict.line, _SHOWING_PACE)
        else:
            self._give_verdict(verdict)

    def _play_out(self, line: Iterable[Move], pace: float) -> None:
        self.stop()
        if self._app.live:
            self._line, self._pace, self._next_move_at = deque(line), pace, 0.0
        else:
            for move in line:
                self._table.play(move)
