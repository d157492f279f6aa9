"""A finished game, to step through and to learn from."""

from programs.cards.game import Move
from programs.cards.tally import Help, Tally
from programs.play.activities.activity import Activity, Effects, View
from programs.play.activities.puzzle import Puzzle
from programs.play.coach import review_words
from programs.play.coach.judged_game import JudgedGame
from programs.play.coach.narration import keys_for, sentence
from programs.play.commands import Command, GoTo, OpenReview, PlayOn, ReviewAction
from programs.play.events import Events, NoteShown, SummaryReady, Told
from programs.play.keeping.bookkeeper import Bookkeeper
from programs.play.profile import Profile
from programs.play.replay import keys_of
from programs.play.wording import percent


class Review(Activity):
    name = "a review"

    def __init__(self, profile: Profile, bookkeeper: Bookkeeper, command: OpenReview) -> None:
        """Raises ValueError if the keys do not make a game, naming the fault."""
        self._profile, self._bookkeeper = profile, bookkeeper
        self.judged = JudgedGame(profile, command.game, command.deal, command.keys)
        self.game, self.deal, self.plays = command.game, command.deal, self.judged.plays
        self.index = 0
        """How many plays have been made in the position shown."""
        self.shows_mark = False
        """The player has asked for the mark of the next play."""
        self.waiting: ReviewAction | None = None
        """The player has asked for this, and the solver has yet to find a mark for it."""
        self._go_to(command.step)

    @property
    def thinking(self) -> bool:
        return self.judged.thinking

    @property
    def tally(self) -> Tally:
        """The tally of the position that is shown."""
        return self.judged.tally_at(self.index)

    @property
    def next_play(self) -> Move | None:
        return self.plays[self.index] if self.index < len(self.plays) else None

    @property
    def better_move(self) -> Move | None:
        return self.judged.marks[self.index].better[0] if self.shows_mark else None

    def begin(self) -> Effects:
        self.judged.judge()
        return self.tick(View.CLEAR, paced=False)

    def recap(self) -> Events:
        if not self.thinking:
            yield SummaryReady(self.summary())

    def tick(self, view: View, paced: bool) -> Effects:
        was_thinking = self.thinking
        yield from self.judged.poll()
        if was_thinking and not self.thinking:
            yield SummaryReady(self.summary())
        if self.waiting and view > View.COVERED:
            yield from self._go_to_mark(self.waiting)

    def close(self) -> Events:
        self.judged.stop()
        return iter(())

    def obey(self, command: Command, agreed: bool) -> Effects:
        judged = self.judged
        match command:
            case GoTo(plays):
                self._go_to(plays)
            case ReviewAction.SEND if not self.game.options.rules:
                yield Told("A game with the rules off can't be sent")
            case ReviewAction.SEND:
                yield self._profile.host.share(self.game, self.deal, judged.keys)
            case ReviewAction.PLAY_ON if self.tally.won:
                yield Told("Nothing is left to play from here")
            case ReviewAction.PLAY_ON:
                keys = keys_of(judged.whole.tally, judged.whole.history, self.index) or ""
                yield PlayOn(self.game, self.deal, keys)
            case ReviewAction():
                yield from self._go_to_mark(command)
            case _:
                yield from super().obey(command, agreed)

    def _go_to(self, index: int) -> None:
        self.index, self.shows_mark, self.waiting = max(0, min(index, len(self.plays))), False, None

    def _go_to_mark(self, action: ReviewAction) -> Effects:
        """Once every play is judged, the search for the next mark goes round to the start."""
        judged, shows = self.judged, action is ReviewAction.MISTAKE
        first = self.index + (self.shows_mark if shows else action is ReviewAction.TRY_NEXT)
        going_round = None if judged.is_judging else next(iter(judged.marks), None)
        index = next((index for index in judged.marks if index >= first), going_round)
        if index is None:
            self.waiting = action if judged.is_judging else None
            if not self.waiting:
                yield Told(
                    "No slip or mistake was found" if judged.is_judged else "This game can't be judged"
                )
            return
        self._go_to(index)
        if shows:
            self.shows_mark = True
            yield from self._note_help()
            yield NoteShown(self.about_mark())
        else:
            mark = judged.marks[index]
            yield Puzzle(self._profile, judged, index, mark, self._note_help, ReviewAction.TRY_NEXT)

    def _note_help(self, *_: object) -> Events:
        """Seeing a better move is help with this deal."""
        return self._bookkeeper.mark_help(self.game, self.deal, Help.SOLVER)

    def summary(self) -> tuple[str, ...]:
        return tuple(review_words.summary(self.judged))

    def about_next_play(self) -> str:
        if not self.next_play:
            return "The game was won here" if self.judged.whole.won else "The game ended here"
        played = review_words.what_was_played(self.game, self.judged.positions[self.index], self.next_play)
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
        heading = f"Step {index + 1} was a {marks[index].severity}"
        if not judged.is_judging and len(marks) > 1:
            heading += f" ({list(marks).index(index) + 1} of {len(marks)})"
        return (
            heading,
            f"Played: {review_words.what_was_played(self.game, position, self.plays[index])}.",
            f"Better: {review_words.better_move(self.game, position, judged.seen[index], marks[index])}.",
            review_words.cost_of(marks[index]),
        )
