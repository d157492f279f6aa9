"""A finished game, to step through and to learn from."""

from collections.abc import Iterator
from itertools import pairwise

from programs.cards.deal import Deal
from programs.cards.game import Game, Move
from programs.cards.sight import cards_in_sight, seen_after
from programs.cards.tally import Help, Tally
from programs.play.coach.narration import keys_for, narrate, sentence
from programs.play.coach.solver_call import SolverCall
from programs.play.events import Events, Judged, MistakeShown, Told
from programs.play.host import Host
from programs.play.keeping.bookkeeper import Bookkeeper
from programs.play.links import fragment_of
from programs.play.replay import keys_of, replayed
from programs.play.wording import counted
from programs.solver.coach.post_mortem import Findings, Foresight
from programs.solver.running.requests import Answer, PostMortem

_SECONDS = 10
_FORESIGHT = {
    Foresight.ALL_CARDS_SEEN: "You had seen every card by then.",
    Foresight.ADVICE_AVOIDS_IT: "Advice on the cards that you had seen avoids it.",
    Foresight.ADVICE_LOSES_TOO: "You could not have seen that: fair advice loses here too.",
    Foresight.UNKNOWN: "The solver can't tell whether that could have been seen.",
}


class Review:
    """A front end may read a review. Only the Sitting changes it."""

    def __init__(self, game: Game, deal: Deal, keys: str, host: Host, bookkeeper: Bookkeeper) -> None:
        """Raises ValueError if the keys are no game, naming the fault."""
        self.game, self.deal = game, deal
        self._whole = replayed(game, deal, keys)
        self.plays = [step.move for step in self._whole.trail]
        self._positions = (*(step.before for step in self._whole.trail), self._whole.position)
        self._keys = keys_of(self._whole.tally, self._whole.history) or ""
        self._host, self._bookkeeper = host, bookkeeper
        self.index = 0
        """How many plays have been made in the position shown."""
        self.findings: Findings | None = None
        """This is None until the solver has looked."""
        self.wants_mistake = False
        """The player has asked for the mistake, and the solver is still looking."""
        self.better_line: tuple[Move, ...] = ()
        """A line that wins from the position shown, once the player has asked for the mistake."""
        self._call = SolverCall(host.runner, game)

    @property
    def thinking(self) -> bool:
        return self._call.is_open

    @property
    def tally(self) -> Tally:
        """The tally of the position that is shown."""
        if self.index == len(self.plays):
            return self._whole.tally
        steps = self._whole.trail[: self.index]
        moves = sum(move.source not in self.game.turns for _, move in steps)
        cheats = sum(self.game.is_cheat(*step) for step in steps)
        return Tally(self.game, self.deal, self._positions[self.index], moves, cheats=cheats)

    @property
    def keys_so_far(self) -> str:
        return keys_of(self._whole.tally, self._whole.history, self.index) or ""

    @property
    def fragment(self) -> str:
        return fragment_of(self.game, self.deal, self._keys) if self.game.options.rules else ""

    @property
    def next_play(self) -> Move | None:
        return self.plays[self.index] if self.index < len(self.plays) else None

    @property
    def _has_mistake(self) -> bool:
        return not self._whole.won and not self.game.is_always_winnable

    def begin(self) -> Events:
        """Set the solver to work. For a game that was won, it is needed only in Hanoy, or after Cheat."""
        if self._whole.won and not (self.game.is_always_winnable or self._whole.cheats):
            return self._learn(Answer())
        positions = self._positions if self._has_mistake else self._positions[:1]
        seen = [cards_in_sight(self.game, positions[0])]
        for before, after in pairwise(positions):
            seen.append(seen_after(self.game, seen[-1], before, after))
        self._call.ask(PostMortem(positions, tuple(seen)), _SECONDS, self._learn)
        return self.poll()

    def poll(self) -> Events:
        return self._call.poll()

    def close(self) -> None:
        self._call.stop()

    def go_to(self, index: int) -> None:
        self.index, self.better_line, self.wants_mistake = max(0, min(index, len(self.plays))), (), False

    def show_mistake(self) -> Events:
        """Go to the last position known to be winnable. Seeing its winning move is help with this deal."""
        self.wants_mistake = self.thinking
        if self.wants_mistake:
            return
        found = self.findings
        if found and found.last_winnable is not None and self._has_mistake:
            self.index, self.better_line = found.last_winnable, found.winning_line
            yield from self._bookkeeper.mark_help(self.game, self.deal, Help.SOLVER)
        yield MistakeShown(self.summary(), tuple(self._details()))

    def share(self) -> Events:
        if not self.game.options.rules:  # Neither a link nor a command can switch them off.
            yield Told("A game with the rules off can't be sent")
        else:
            yield self._host.share(self.game, self.deal, self._keys)

    def about_next_play(self) -> str:
        if not self.next_play:
            return "The game was won here" if self._whole.won else "The game ended here"
        return sentence(narrate(self.game, self._positions[self.index], self.plays[self.index :]))

    def about_better_move(self) -> str:
        return f"To win: {narrate(self.game, self._positions[self.index], self.better_line)}"

    def summary(self) -> str:
        found, cheat = self.findings, " without Cheat" if self.game.cheat_key else ""
        if found is None:
            return "The solver has not finished looking"
        if self.game.is_always_winnable and found.winning_line and self.game.options.rules:
            made = f"{'Won in' if self._whole.won else 'Left after'} {counted(self._whole.moves, 'move')}"
            return f"{made}. The fewest that win are {len(found.winning_line)}"
        if self._whole.won:
            if not self._whole.cheats:
                return f"Won in {counted(len(self.plays), 'play')}"
            other_way = "can be" if found.winning_line else "can't be" if found.first_lost == 0 else ""
            return "Won with Cheat" + (f". It {other_way} won without" if other_way else "")
        if found.first_lost == 0:
            return f"This deal could not be won{cheat}"
        if found.last_winnable is None:
            later = f", but after play {found.first_lost} it could not" if found.first_lost else ""
            return f"The solver can't tell if this deal could be won{later}"
        if found.last_winnable == len(self.plays):
            return "It could still be won when the game ended"
        if found.first_lost == found.last_winnable + 1:
            return f"This deal could be won. Play {found.first_lost} lost it{cheat and ', but for Cheat'}"
        later = f"was lost by play {found.first_lost}" if found.first_lost else "then the solver can't tell"
        return f"It could be won before play {found.last_winnable + 1}, and {later}"

    def _details(self) -> Iterator[str]:
        """Say what there is to add to the summary, at the mistake."""
        if self.findings and self.better_line:
            position = self._positions[self.index]
            if move := self.next_play:
                is_turn = move.source in self.game.turns
                what = "a turn of the Hand" if is_turn else self.game.describe(position, move)
                yield f"Played: {what} ({keys_for(move)})."
            yield f"{self.about_better_move()}."
            if self.findings.foresight:
                yield _FORESIGHT[self.findings.foresight]

    def _learn(self, answer: Answer) -> Events:
        self.findings = answer.findings or Findings()
        yield from self.show_mistake() if self.wants_mistake else [Judged(self.summary())]
