"""A finished game, to step through and to learn from."""

from programs.cards.game import Move
from programs.cards.tally import Help, Tally
from programs.play.coach import verdict_words
from programs.play.coach.judged_game import JudgedGame
from programs.play.coach.narration import keys_for, sentence
from programs.play.events import Events, Judged, MarkShown, Told
from programs.play.host import Host
from programs.play.keeping.bookkeeper import Bookkeeper
from programs.play.links import fragment_of
from programs.play.replay import keys_of
from programs.play.wording import percent


class Review:
    """A front end may read a review. Only the Sitting changes it."""

    def __init__(self, judged: JudgedGame, host: Host, bookkeeper: Bookkeeper) -> None:
        self.judged = judged
        self.game, self.deal, self.plays = judged.game, judged.deal, judged.plays
        self._host, self._bookkeeper = host, bookkeeper
        self.index = 0
        """How many plays have been made in the position shown."""
        self.shows_mark = False
        """The player has asked for the mark of the next play."""
        self.wants_mark = False
        """The player has asked for a mark, and the solver has yet to find one."""

    @property
    def thinking(self) -> bool:
        return self.judged.thinking

    @property
    def tally(self) -> Tally:
        """The tally of the position that is shown."""
        return self.judged.tally_at(self.index)

    @property
    def keys_so_far(self) -> str:
        return keys_of(self.judged.whole.tally, self.judged.whole.history, self.index) or ""

    @property
    def fragment(self) -> str:
        return fragment_of(self.game, self.deal, self.judged.keys) if self.game.options.rules else ""

    @property
    def next_play(self) -> Move | None:
        return self.plays[self.index] if self.index < len(self.plays) else None

    @property
    def better_move(self) -> Move | None:
        return self.judged.marks[self.index].better[0] if self.shows_mark else None

    def begin(self) -> Events:
        self.judged.judge()
        return self.poll()

    def poll(self) -> Events:
        was_thinking = self.thinking
        yield from self.judged.poll()
        if was_thinking and not self.thinking:
            yield Judged(self.summary())
        if self.wants_mark:
            yield from self.show_next_mark()

    def close(self) -> None:
        self.judged.stop()

    def go_to(self, index: int) -> None:
        self.index, self.shows_mark, self.wants_mark = max(0, min(index, len(self.plays))), False, False

    def mark_from(self, first: int) -> int | None:
        """Return the index of the next play that is marked.

        Once all are judged, it goes round to the start.
        """
        marks = self.judged.marks
        going_round = None if self.judged.is_judging else next(iter(marks), None)
        return next((index for index in marks if index >= first), going_round)

    def show_next_mark(self) -> Events:
        """Seeing a better move is help with this deal."""
        index = self.mark_from(self.index + self.shows_mark)
        self.wants_mark = index is None and self.judged.is_judging
        if index is not None:
            self.index, self.shows_mark = index, True
            yield from self._bookkeeper.mark_help(self.game, self.deal, Help.SOLVER)
            yield MarkShown(self.about_mark())
        elif not self.wants_mark:
            yield Told(self.why_no_mark())

    def why_no_mark(self) -> str:
        if self.judged.is_judging:
            return "No slip or mistake has been found yet"
        return "No slip or mistake was found" if self.judged.is_judged else "This game can't be judged"

    def share(self) -> Events:
        if not self.game.options.rules:  # Neither a link nor a command can switch them off.
            yield Told("A game with the rules off can't be sent")
        else:
            yield self._host.share(self.game, self.deal, self.judged.keys)

    def summary(self) -> tuple[str, ...]:
        return tuple(verdict_words.summary(self.judged))

    def about_next_play(self) -> str:
        if not self.next_play:
            return "The game was won here" if self.judged.whole.won else "The game ended here"
        played = verdict_words.what_was_played(self.game, self.judged.positions[self.index], self.next_play)
        mark = self.judged.marks.get(self.index)
        return f"{sentence(played)} ({keys_for(self.next_play)})" + (f": a {mark.severity}" if mark else "")

    def about_outlook(self) -> str:
        """Return the chance, or the score to expect, in the position shown, once it is known."""
        if self.index >= len(self.judged.outlooks):
            return ""
        chance, score = self.judged.outlooks[self.index]
        return f"Expect {score:.0f}" if self.judged.goes_by_score else f"Chance {percent(chance)}"

    def about_mark(self) -> tuple[str, ...]:
        judged, index = self.judged, self.index
        marks, position = judged.marks, judged.positions[index]
        place = f" ({list(marks).index(index) + 1} of {len(marks)})" * (
            not judged.is_judging and len(marks) > 1
        )
        return (
            f"Step {index + 1} was a {marks[index].severity}{place}",
            f"Played: {verdict_words.what_was_played(self.game, position, self.plays[index])}.",
            verdict_words.better_move(self.game, position, judged.seen[index], marks[index]),
            verdict_words.cost_of(marks[index]),
        )
