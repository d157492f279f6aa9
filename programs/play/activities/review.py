"""A finished game, to step through and to learn from."""

from programs.cards.game import Move
from programs.cards.tally import Help, Tally
from programs.help.lessons import lesson_on
from programs.play.activities.activity import POLL_SECONDS, Activity, Effects, View
from programs.play.activities.puzzle import Puzzle
from programs.play.coach import review_words
from programs.play.coach.demonstration import Demonstration
from programs.play.coach.hindsight import Hindsight
from programs.play.coach.judged_game import JudgedGame
from programs.play.coach.narration import keys_for, sentence, what_was_played
from programs.play.coach.price import ask_before_help
from programs.play.commands import Command, GoTo, OpenLesson, OpenReview, PlayOn, ReviewAction
from programs.play.events import Events, HindsightReady, LineShown, NoteShown, SummaryReady, Told
from programs.play.keeping.bookkeeper import Bookkeeper
from programs.play.profile import Profile
from programs.play.replay import keys_of
from programs.records.reviews import Habit

_AS_HELP = {
    ReviewAction.COMPARE: "Comparing with advice counts as help",
    ReviewAction.HINDSIGHT: "Hindsight sees every card",
    ReviewAction.PLAY_ON: "Playing on counts as help",
}
_COST_WORTH_A_LESSON = 8


class Review(Activity):
    name = "a review"

    def __init__(self, profile: Profile, bookkeeper: Bookkeeper, command: OpenReview) -> None:
        """Raises ValueError if the keys do not make a game, naming the fault."""
        self._profile, self._bookkeeper = profile, bookkeeper
        self.judged = JudgedGame(profile, command.game, command.deal, command.keys)
        self.game, self.deal, self.plays = command.game, command.deal, self.judged.plays
        self.hindsight: Hindsight | None = None
        self.index = 0
        """How many plays have been made in the position shown."""
        self.note: tuple[str, ...] = ()
        """What the coach says of the next play, if the player has asked."""
        self.demonstration: Demonstration | None = None
        self.waiting: ReviewAction | None = None
        """The player has asked for this, and the judge has not come far enough yet."""
        self._has_agreed = False
        self._go_to(command.step)

    @property
    def thinking(self) -> bool:
        return self.judged.thinking or bool(self.hindsight and self.hindsight.thinking)

    @property
    def wait(self) -> float | None:
        return (
            POLL_SECONDS if self.thinking or (self.demonstration and self.demonstration.next_move) else None
        )

    @property
    def tally(self) -> Tally:
        tally = self.judged.tally_at(self.index)
        return tally._replace(position=self.demonstration.position) if self.demonstration else tally

    @property
    def next_play(self) -> Move | None:
        return self.plays[self.index] if self.index < len(self.plays) else None

    @property
    def better_move(self) -> Move | None:
        """Advice's move, while a note speaks of it."""
        return next(iter(self.judged.judgements[self.index].advised), None) if self.note else None

    @property
    def lesson(self) -> int | None:
        """The number of the lesson that teaches this game's costliest habit, if there is one."""
        habits = self.judged.summary.habits if self.judged.is_judged else {}
        habit = max(
            habits.keys() - {Habit.OTHER, Habit.STOPPING}, key=lambda each: (habits[each], each), default=None
        )
        return lesson_on(self.game, habit) if habit and habits[habit] >= _COST_WORTH_A_LESSON else None

    def summary(self) -> tuple[str, ...]:
        lines = list(review_words.summary(self.judged))
        if self.lesson:
            lines.append("A short lesson teaches how to use the Hand better.")
        if self.hindsight and not self.hindsight.thinking:
            lines.append(str(self.hindsight))
        return tuple(lines)

    def about_next_play(self) -> str:
        if not self.next_play:
            return "The game was won here" if self.judged.whole.won else "The game ended here"
        played = what_was_played(self.game, self.judged.positions[self.index], self.next_play)
        severity = self._is_judged_here and self.judged.judgements[self.index].severity
        return f"{sentence(played)} ({keys_for(self.next_play)})" + (f": a {severity}" if severity else "")

    def about_outlook(self) -> str:
        """Return the chance, or the score to expect, in the position shown, once it is known."""
        if not self._is_judged_here:
            return "Settling" if self.judged.is_judging else ""
        figure = review_words.figure(self.judged, self.judged.judgements[self.index].before)
        return f"{'Expect' if self.judged.goes_by_score else 'Chance'} {figure}"

    def begin(self) -> Effects:
        self.judged.judge()
        return self.tick(View.CLEAR, paced=False)

    def recap(self) -> Events:
        if not self.thinking:
            yield SummaryReady(self.summary())

    def tick(self, view: View, paced: bool) -> Effects:
        was_judging, now = self.judged.thinking, self._profile.host.now()
        yield from self.judged.poll()
        if was_judging and not self.judged.thinking:
            yield SummaryReady(self.summary())
        if self.hindsight and self.hindsight.thinking:
            yield from self.hindsight.poll()
            if not self.hindsight.thinking:
                yield from self._tell_hindsight(self.hindsight)
        if view <= View.COVERED:
            return
        if waiting := self.waiting:
            yield from self._act(waiting)
        while (
            (shown := self.demonstration)
            and shown.next_move
            and (not paced or (now >= shown.due_at and view > View.MOVING))
        ):
            yield from shown.step(now)

    def close(self) -> Events:
        self.judged.stop()
        if self.hindsight:
            self.hindsight.stop()
        return iter(())

    def obey(self, command: Command, agreed: bool) -> Effects:
        self._has_agreed |= agreed
        if isinstance(command, GoTo):
            self._go_to(command.plays)
        elif isinstance(command, ReviewAction):
            yield from self._act(command)
        else:
            yield from super().obey(command, agreed)

    @property
    def _is_judged_here(self) -> bool:
        return self.index < len(self.judged.judgements)

    def _go_to(self, index: int) -> None:
        self.index, self.note = max(0, min(index, len(self.plays))), ()
        self.demonstration = self.waiting = None

    def _act(self, action: ReviewAction) -> Effects:
        judged, self.waiting = self.judged, None
        match action:
            case ReviewAction.SEND if not self.game.options.rules:
                yield Told("A game with the rules off can't be sent")
            case ReviewAction.SEND:
                yield self._profile.host.share(self.game, self.deal, judged.keys)
            case ReviewAction.LESSON:
                yield OpenLesson(type(self.game), self.lesson or 1)
            case ReviewAction.PLAY_ON if self.game.is_won(judged.positions[self.index]):
                yield Told("Nothing is left to play from here")
            case ReviewAction.COMPARE if self.note:
                self.note = ()
            case ReviewAction.PLAY_ON | ReviewAction.HINDSIGHT:
                yield from self._with_help(action, self.index)
            case _ if (index := self._step_for(action)) is not None:
                yield from self._with_help(action, index)
            case _ if judged.is_judging:
                self.waiting = action
            case _:
                yield Told(
                    "No slip or mistake was found" if judged.is_judged else "This game can't be judged"
                )

    def _step_for(self, action: ReviewAction) -> int | None:
        """The marks are gone through from the costliest down, starting with the one that is shown, if any."""
        marks = self.judged.marks
        if action in (ReviewAction.COMPARE, ReviewAction.BETTER):
            return self.index if self._is_judged_here else None
        if self.index not in marks:
            # A later step that is still to be judged may be the one that the player wants to try.
            return marks[0] if marks and self._is_judged_here else None
        goes_on = action is ReviewAction.TRY_NEXT or (
            action is ReviewAction.MISTAKE and bool(self.note or self.demonstration)
        )
        return marks[(marks.index(self.index) + goes_on) % len(marks)]

    def _with_help(self, action: ReviewAction, index: int) -> Effects:
        judged = self.judged
        if not (self._has_agreed or self._bookkeeper.help_with(self.game, self.deal)):
            yield ask_before_help(
                _AS_HELP.get(action, "A better move counts as help"), self.game, self.deal, action
            )
            return
        self._has_agreed = True
        if action is ReviewAction.PLAY_ON:
            yield PlayOn(self.game, self.deal, keys_of(judged.whole.tally, judged.whole.history, index) or "")
            return
        yield from self._bookkeeper.mark_help(self.game, self.deal, Help.SOLVER)
        self._go_to(index)
        if action is ReviewAction.HINDSIGHT:
            yield from self._look_back()
        elif action is ReviewAction.BETTER:
            yield from self._show_better_line()
        elif action in (ReviewAction.MISTAKE, ReviewAction.COMPARE):
            self.note = review_words.about_step(judged, index)
            yield NoteShown(self.note)
        else:
            yield Puzzle(self._profile, judged, index, judged.judgements[index], ReviewAction.TRY_NEXT)

    def _show_better_line(self) -> Events:
        judgement = self.judged.judgements[self.index]
        if judgement.advised:
            title = "The better line" if judgement.severity else "Advice's line"
            yield self._demonstrate(title, judgement.advised, is_fair=True)
        else:
            yield Told("Advice finds nothing useful to play here")

    def _look_back(self) -> Events:
        """The first time, it finds the last step from which the game could be won. Then it shows that win."""
        if not (hindsight := self.hindsight):
            self.hindsight = hindsight = Hindsight(self.judged, self._profile.host.runner)
            yield from hindsight.poll()
            if not hindsight.thinking:
                yield from self._tell_hindsight(hindsight)
        elif hindsight.last is not None and not hindsight.thinking:
            self._go_to(hindsight.last)
            yield self._demonstrate("Hindsight", hindsight.line, is_fair=False)
        elif not hindsight.thinking:
            yield from self._tell_hindsight(hindsight)

    def _tell_hindsight(self, hindsight: Hindsight) -> Events:
        yield HindsightReady(str(hindsight), can_show_win=hindsight.last is not None)

    def _demonstrate(self, title: str, line: tuple[Move, ...], is_fair: bool) -> LineShown:
        judged, now = self.judged, self._profile.host.now()
        seen = judged.seen[self.index] if is_fair else None
        self.demonstration = Demonstration(title, self.game, judged.positions[self.index], line, seen, now)
        return LineShown(f"{title}: {'. '.join(map(sentence, self.demonstration.in_words()))}")
