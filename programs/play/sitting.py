"""One run of a program, as a front end deals with it: commands go in, and events come out."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import TYPE_CHECKING

from programs.cards.game import Game
from programs.files.saves.names import games_with_saves
from programs.files.store.disk import FileError
from programs.files.store.folder import Folder
from programs.play.commands import (
    Agreed,
    ChooseGame,
    Command,
    Interruption,
    LessonAction,
    LessonCommand,
    OpenLesson,
    OptionsCommand,
    PuzzleAction,
    Recap,
    ScoresCommand,
    ShareDaily,
    ShowCalendar,
    Start,
    StatisticsCommand,
    TransferCommand,
)
from programs.play.days import today
from programs.play.events import AtMenu, Event, Events, LessonClosed, LessonShown, PuzzleSet, Told
from programs.play.host import Host
from programs.play.profile import Profile
from programs.play.program import Program
from programs.records.settings import Preferences, Settings

if TYPE_CHECKING:
    from programs.cards.tally import Tally
    from programs.play.coach.lesson import Lesson
    from programs.play.coach.practice import Practice
    from programs.play.coach.puzzle import Puzzle
    from programs.play.coach.review import Review
    from programs.play.game_sequence import GameSequence
    from programs.play.readings import ReadingChoice
    from programs.play.table.session import Session
    from programs.play.transfers import Transfers


class Sitting:
    def __init__(self, program: Program, folder: Folder, host: Host) -> None:
        self.program = program
        self.now = host.now
        self._profile = Profile(program, folder, host)
        self._start = Start()
        self._sequence: GameSequence | None = None
        self._practice: Practice | None = None
        self._is_visible = True
        self.lesson: Lesson | None = None
        """A front end may read this too."""

    # What a front end may read.

    @property
    def session(self) -> Session | None:
        """The game that is at the table, whether in play or just ended."""
        return self._sequence.session if self._sequence else None

    @property
    def review(self) -> Review | None:
        return self._sequence.review if self._sequence else None

    @property
    def puzzle(self) -> Puzzle | None:
        return self._practice.puzzle if self._practice else None

    @property
    def thinking(self) -> bool:
        """Whether the solver is at work, and `poll` will bring its answer."""
        return any(part and part.thinking for part in (self._practice, self.review or self.session))

    @property
    def offered(self) -> Tally | None:
        """The unfinished game that the player is being offered."""
        return self._sequence.offered if self._sequence else None

    @property
    def tally(self) -> Tally | None:
        """The position that a lesson or a review shows, or else the game that is or was last at the table."""
        if self.lesson:
            return self.lesson.playing.tally
        return self._sequence.tally if self._sequence else None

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

    def unfinished_games(self) -> set[type[Game]]:
        """Return the games that have an unfinished deal, going by the files' names alone."""
        with suppress(FileError):  # Choosing a game will report it.
            names = games_with_saves(self._profile.folder.names())
            return {game for game in self.program.games if game.name in names}
        return set()

    @property
    def today(self) -> int:
        return today()

    def todays_sign(self) -> str:
        """Return the calendar's sign for today, if a daily deal has been won."""
        with suppress(FileError):  # The calendar will report it.
            if self._profile.has_journal:
                from programs.play.daily import todays_mark
                from programs.records.calendar import SIGNS, DayMark

                return SIGNS[mark] if (mark := todays_mark(self._profile)) >= DayMark.WON_LATE else ""
        return ""

    # What a front end may do.

    def command(self, command: Command) -> list[Event]:
        agreed = isinstance(command, Agreed)
        return list(self._obey(command.command if isinstance(command, Agreed) else command, agreed))

    def poll(self) -> list[Event]:
        parts = (self._practice, self.review or self.session)
        return [event for part in parts if part and part.thinking for event in part.poll()]

    def step(self) -> list[Event]:
        """Play the next move of the session's `autoplay`."""
        return list(self.session.step()) if self.session else []

    def look_ahead(self) -> list[Event]:
        """Call this when the player pauses, for as long as the session's `notices` are behind."""
        return list(self.session.notices.look()) if self.session else []

    def set_clock(self, running: bool) -> None:
        """A front end stops the clock while it shows something in place of the table."""
        if self.session:
            self.session.set_clock(running and self._is_visible and not (self.review or self.lesson))

    def set_visible(self, visible: bool) -> list[Event]:
        """A program that is out of sight may be ended without a word, so its clock is stopped and saved."""
        is_put_away, self._is_visible = self._is_visible and not visible, visible
        if not (is_put_away and self.session):
            return []
        self.set_clock(False)
        return list(self.session.save_clock())

    @contextmanager
    def typing_ahead(self) -> Iterator[list[Event]]:
        """Save once after a run of keys, and not at each. The list gets the events of that save."""
        events: list[Event] = []
        self._games.hold_saves()
        try:
            yield events
        finally:
            events += self._games.release_saves()

    def close(self) -> list[Event]:
        """An unfinished game stays saved, and so does a result that lacks its name."""
        self._close_practice()
        return list(self._sequence.close()) if self._sequence else []

    def _obey(self, command: Command, agreed: bool) -> Events:
        if isinstance(command, Start):
            yield from self._begin(command)
        elif isinstance(command, LessonCommand):
            yield from self._learn(command)
        elif isinstance(command, ShowCalendar | ShareDaily):
            from programs.play.daily import calendar_command

            yield from self._save_game_in_play()
            yield from calendar_command(self._profile, self._games.bookkeeper, command, self.session)
        elif isinstance(command, OptionsCommand):
            yield from self._profile.command(command)
        elif isinstance(command, ScoresCommand):
            from programs.play.best_scores import scores_command

            yield from scores_command(self._profile, self._reading_choice, command, agreed)
        elif isinstance(command, TransferCommand):
            yield from self._save_game_in_play()
            yield from self._transfers.command(command, agreed)
        elif isinstance(command, StatisticsCommand):
            from programs.play.statistics import statistics_command

            yield from self._save_game_in_play()
            yield from statistics_command(self._profile, self._games.bookkeeper, command, agreed)
        elif isinstance(command, PuzzleAction) or (isinstance(command, str) and self.puzzle):
            yield from self._practise(command)
        elif isinstance(command, Recap):
            yield from self._games.command(command, agreed)
            yield from [PuzzleSet(self.puzzle.lines)] if self.puzzle else []
            yield from [LessonShown(self.lesson.lines)] if self.lesson else []
        else:
            if not isinstance(command, Interruption):
                self._close_practice()
                self.lesson = None
            yield from self._games.command(command, agreed)

    def _begin(self, start: Start) -> Events:
        self._start, profile = start, self._profile
        yield from map(Told, profile.complaints)
        if start.level:
            profile.preferences = profile.preferences._replace(winnable_only=True, level=start.level)
        yield from self._games.start() if start.game and not start.lesson else [AtMenu()]
        if start.game and start.lesson:
            yield from self._learn(OpenLesson(start.game))
        elif start.today and not start.game:
            yield from self._obey(ShowCalendar(), agreed=False)

    def _learn(self, command: LessonCommand) -> Events:
        from programs.help.lessons import has_lesson
        from programs.play.coach.lesson import Lesson

        lesson, session = self.lesson, self.session
        if isinstance(command, OpenLesson) and not has_lesson(command.game):
            yield Told(f"{command.game.title} has no lesson")
        elif isinstance(command, OpenLesson):
            self.lesson = Lesson(self._profile, command.game())
            yield LessonShown(self.lesson.lines)
        elif command in (LessonAction.CLOSE, LessonAction.PLAY):
            self.lesson = None
            yield LessonClosed()
            in_play = type(session.round.game) if session and not session.is_over else None
            if lesson and command is LessonAction.PLAY and type(lesson.game) is not in_play:
                yield from self._obey(ChooseGame(type(lesson.game)), agreed=False)
        elif lesson:
            yield from lesson.command(command)

    def _practise(self, command: PuzzleAction | str) -> Events:
        from programs.play.coach.practice import Practice

        if self.session and self.session.is_unfinished and not self.review:
            yield Told("Practice is in the menu")  # A puzzle might give away the deal that is in play.
            return
        self._practice = self._practice or Practice(self._profile, self._games.bookkeeper)
        yield from self._practice.command(command, self.review)

    def _close_practice(self) -> None:
        if self._practice:
            self._practice.close()

    def _save_game_in_play(self) -> Events:
        if self.session and self.session.is_unfinished:
            yield from self.session.saved_round.save_if_behind()

    # These parts are imported on first use, since a menu needs none of them.

    @property
    def _games(self) -> GameSequence:
        from programs.play.game_sequence import GameSequence

        self._sequence = self._sequence or GameSequence(self._profile, self._start)
        return self._sequence

    @cached_property
    def _reading_choice(self) -> ReadingChoice:
        from programs.play.readings import ReadingChoice

        return ReadingChoice(self._profile)

    @cached_property
    def _transfers(self) -> Transfers:
        from programs.play.transfers import Transfers

        return Transfers(self._profile, self._reading_choice)
