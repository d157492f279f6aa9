"""One run of the programs, as a front end deals with it: commands go in, and events come out."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from programs.cards.game import Options
from programs.files.store.disk import FileError
from programs.files.store.folder import Folder
from programs.games.naming import OTHER_PROGRAM
from programs.help.lessons import has_lesson
from programs.play.activities.activity import Activity, Effects, Opened, Stack, View
from programs.play.activities.menu import Menu
from programs.play.commands import (
    Agreed,
    BackTo,
    ChooseGame,
    Command,
    Go,
    OpenLesson,
    OpenReview,
    OptionsCommand,
    PlayDaily,
    Practise,
    Recap,
    RecordsCommand,
    Resuming,
    ShowCalendar,
    Start,
    StartingCommand,
)
from programs.play.days import today
from programs.play.events import Event, Events, Imported, Kept, Told
from programs.play.host import Host
from programs.play.profile import Profile
from programs.play.program import Program, program_named
from programs.play.services import Services
from programs.records.settings import Preferences, Settings

if TYPE_CHECKING:
    from programs.cards.tally import Tally
    from programs.play.activities.game import GameInPlay
    from programs.play.keeping.bookkeeper import Bookkeeper


class Sitting:
    def __init__(self, program: Program, folder: Folder, host: Host) -> None:
        self.now = host.now
        self._services = Services(Profile(program, folder, host), Start())
        self._others: Services | None = None
        """The other program's, once the player has been there."""
        self._stack = Stack(self.menu)
        self._is_visible = True

    # What a front end may read.

    @property
    def program(self) -> Program:
        """The program that the player is in now."""
        return self._profile.program

    @property
    def menu(self) -> Menu:
        return self._services.menu

    @property
    def activities(self) -> tuple[Activity, ...]:
        """What the player is doing, from the menu up."""
        return tuple(self._stack.activities)

    @property
    def top(self) -> Activity:
        return self._stack.top

    @property
    def game(self) -> GameInPlay | None:
        """The game on the stack, whether it is in play, has just ended, or waits under another activity."""
        if self.top is self.menu:
            return None
        from programs.play.activities.game import GameInPlay

        return self._stack.find(GameInPlay)

    @property
    def tally(self) -> Tally | None:
        """The position that is shown, or else the last that was."""
        return self._stack.tally

    @property
    def settings(self) -> Settings:
        return self._profile.settings

    @property
    def saved_settings(self) -> Settings:
        return self._profile.saved_settings

    @property
    def factory_settings(self) -> Settings:
        return self._profile.factory_settings

    @property
    def preferences(self) -> Preferences:
        return self._profile.preferences

    @property
    def not_lasting_because(self) -> str:
        return self._profile.folder.not_lasting_because

    @property
    def today(self) -> int:
        return today()

    # What a front end may do.

    def command(self, command: Command) -> list[Event]:
        return list(self._carry_out(iter([command])))

    def tick(self, view: View = View.CLEAR, paced: bool = False) -> list[Event]:
        """Let the top activity do what is due. Its `wait` then says when to call this again."""
        return list(self._carry_out(self.top.tick(view if self._is_visible else View.HIDDEN, paced)))

    def set_visible(self, visible: bool) -> list[Event]:
        """A program that is out of sight may be ended without warning, so its clock is stopped and saved."""
        is_put_away, self._is_visible = self._is_visible and not visible, visible
        return list(self.game.put_away()) if is_put_away and self.game else []

    @contextmanager
    def typing_ahead(self) -> Iterator[list[Event]]:
        """Save once after a run of keys, and not at each. The list gets the events of that save."""
        events: list[Event] = []
        self._bookkeeper.holds_saves = True
        try:
            yield events
        finally:
            self._bookkeeper.holds_saves = False
            events += self._save_game()

    def close(self) -> list[Event]:
        """An unfinished game stays saved, and so does a result that lacks its name."""
        has_played = bool(self.game and self.game.is_unfinished)
        events = list(self._leave_all())
        if self._others:
            self._others.bookkeeper.retry_unsaved()
        if has_played:
            with suppress(FileError):  # The game is safe in its own file, and the statistics will try again.
                self._bookkeeper.enter_unfinished()
        return events

    def _carry_out(self, effects: Effects) -> Events:
        for effect in effects:
            if isinstance(effect, Event):
                yield self._if_lasting(effect)
            elif isinstance(effect, Activity):
                yield from self._carry_out(self._stack.push(effect))
            elif isinstance(effect, Agreed):
                yield from self._carry_out(self._obey(effect.command, agreed=True))
            else:
                yield from self._carry_out(self._obey(effect, agreed=False))

    def _if_lasting(self, event: Event) -> Event:
        """Nothing may claim to be saved while a browser's storage fails."""
        if trouble := self.not_lasting_because:
            if isinstance(event, Kept):
                return Told(f"{trouble}, so that game lasts only for this visit")
            if isinstance(event, Imported):
                return Imported(
                    (event.lines[0], f"{trouble}, so this lasts only for this visit."), event.can_undo
                )
        return event

    def _obey(self, command: Command, agreed: bool) -> Effects:
        """A few commands mean the same everywhere. Any other is for the top activity alone."""
        match command:
            case Start():
                yield from self._begin(command)
            case Recap():
                yield Opened(self.menu)
                for activity in self.activities[1:]:
                    yield Opened(activity)
                    yield from activity.recap()
            case Go.BACK:
                yield from self._stack.cut_to(len(self.activities) - 1)
            case BackTo(height):
                yield from self._go_back_to(height)
            case Go.TO_MENU:
                yield from self._go_back_to(1)
                yield Opened(self.menu)
            case Go.TO_OTHER_PROGRAM:
                yield from self._change_program()
            case OpenReview():
                yield from self._open_review(command)
            case OpenLesson():
                yield from self._open_lesson(command)
            case Practise():
                yield from self._practise(command, agreed)
            case _ if isinstance(command, StartingCommand):
                yield from self._start_game(command)
            case _ if isinstance(command, OptionsCommand):
                yield from self._profile.command(command)
            case _ if isinstance(command, RecordsCommand):
                yield from self._save_game()
                at_table = self.game.saved_round if self.game else None
                yield from self._services.consult_records(command, agreed, at_table)
            case _:
                yield from self.top.obey(command, agreed)

    def _begin(self, start: Start) -> Effects:
        self._services.start, profile = start, self._profile
        yield from map(Told, profile.complaints)
        profile.preferences = _as_asked(profile.preferences, start)
        # A deal that is named must be the same game for everyone, whatever their options.
        is_named = start.deal or start.today or (start.game and start.game.variant_of)
        game = start.game and (start.game if is_named else profile.as_preferred(start.game))
        if not game:
            yield Opened(self.menu)
            yield from [ShowCalendar()] if start.today else []
        elif start.lesson:
            yield OpenLesson(start.game if start.game and start.lesson > 1 else game, start.lesson)
        elif start.deal and start.replay is not None:
            yield OpenReview(game(Options(rows=start.rows)), start.deal, start.replay)
        elif start.today:
            yield PlayDaily(game, start.day)
        else:
            starts_afresh = start.level or (start.deal and not start.resumes)
            yield ChooseGame(game, start.deal, Resuming.NEVER if starts_afresh else Resuming.OFFERED)

    def _change_program(self) -> Effects:
        """The options go along, even those that last only for this run."""
        yield from self._leave_all()
        left = self._services
        if not (entered := self._others):
            profile = Profile(
                program_named(OTHER_PROGRAM[self.program.name]), left.profile.folder, left.profile.host
            )
            entered = Services(profile, Start(rows=left.start.rows))
            yield from map(Told, profile.complaints)
        entered.profile.preferences = entered.profile.preferences._replace(**self.preferences.shared)
        self._services, self._others, self._stack = entered, left, Stack(entered.menu)
        yield Opened(self.menu)

    def _go_back_to(self, height: int) -> Events:
        if height == 1 and self.game and self.game.is_unfinished:
            yield Kept(f"{self.game.game.title} is kept for later")
        yield from self._stack.cut_to(height)
        self._bookkeeper.retry_unsaved()

    def _start_game(self, command: StartingCommand) -> Effects:
        left = self.game if self.game and self.game.is_unfinished else None
        yield from self._leave_all()
        yield from self._services.starter.obey(command, left)

    def _open_review(self, command: OpenReview) -> Effects:
        from programs.play.activities.review import Review

        playing = self.game.round if self.game and not self.game.is_over else None
        if playing and (playing.game.name, playing.deal) == (command.game.name, command.deal):
            yield Told("No review: that deal is in play")
            return
        try:
            review = Review(self._profile, self._bookkeeper, command)
        except ValueError as error:
            yield Told(f"No review: {error}")
        else:
            yield review

    def _open_lesson(self, command: OpenLesson) -> Effects:
        from programs.play.activities.lesson import Lesson

        if not has_lesson(command.game, command.number):
            yield Told(f"{command.game.title} has no {'second lesson' if command.number > 1 else 'lesson'}")
            return
        if isinstance(self.top, Lesson):
            yield Go.BACK
        game = self.game
        waits = game is not None and game is self.top and type(game.game) is command.game and not game.is_over
        yield Lesson(self._profile, command.game(), command.number, command.plays, waits)

    def _practise(self, command: Practise, agreed: bool) -> Effects:
        from programs.play.activities.practice import Practice

        if self.top is self.menu:
            yield Practice(self._profile, self._bookkeeper, command, agreed)
        else:
            yield Told("Practice is in the menu")  # A puzzle might give away the deal that is in play.

    def _leave_all(self) -> Events:
        yield from self._stack.cut_to(1)
        self._bookkeeper.retry_unsaved()

    def _save_game(self) -> Events:
        if self.game and self.game.is_unfinished:
            yield from self.game.saved_round.save_if_behind()

    @property
    def _profile(self) -> Profile:
        return self._services.profile

    @property
    def _bookkeeper(self) -> Bookkeeper:
        return self._services.bookkeeper


def _as_asked(preferences: Preferences, start: Start) -> Preferences:
    """Return the options as the command line wants them for this run."""
    changes = preferences.changes_for(start.style) if start.style else {}
    if start.level:
        changes |= {"winnable_only": True, "level": start.level}
    if start.turn:
        changes |= {"turns_one": start.turn == 1}
    return preferences._replace(**changes)
