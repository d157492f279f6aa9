"""One program's part of a sitting: its profile, its menu, and whatever starts and records its games."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from programs.play.activities.menu import Menu
from programs.play.commands import RecordsCommand, ScoresCommand, Start, StatisticsCommand, TransferCommand
from programs.play.events import Events
from programs.play.profile import Profile

if TYPE_CHECKING:
    from programs.play.keeping.bookkeeper import Bookkeeper
    from programs.play.records.readings import ReadingChoice
    from programs.play.records.transfers import Transfers
    from programs.play.starter import Starter
    from programs.play.table.saved_round import SavedRound


class Services:
    """The menu's first frame needs only the profile, so each other part is imported on first use."""

    def __init__(self, profile: Profile, start: Start) -> None:
        self.profile, self.start = profile, start
        self.menu = Menu(profile)

    @cached_property
    def bookkeeper(self) -> Bookkeeper:
        from programs.play.keeping.bookkeeper import Bookkeeper

        return Bookkeeper(self.profile)

    @cached_property
    def starter(self) -> Starter:
        from programs.play.starter import Starter

        return Starter(self.profile, self.bookkeeper, self.start)

    def consult_records(self, command: RecordsCommand, agreed: bool, at_table: SavedRound | None) -> Events:
        if isinstance(command, TransferCommand):
            return self._transfers.command(command, agreed)
        if isinstance(command, ScoresCommand):
            from programs.play.records.best_scores import scores_command

            return scores_command(self.profile, self._reading_choice, command, agreed)
        if isinstance(command, StatisticsCommand):
            from programs.play.records.statistics import statistics_command

            return statistics_command(self.profile, self.bookkeeper, command, agreed)
        from programs.play.records.daily import calendar_command

        return calendar_command(self.profile, self.bookkeeper, command, at_table)

    @cached_property
    def _reading_choice(self) -> ReadingChoice:
        from programs.play.records.readings import ReadingChoice

        return ReadingChoice(self.profile)

    @cached_property
    def _transfers(self) -> Transfers:
        from programs.play.records.transfers import Transfers

        return Transfers(self.profile, self._reading_choice)
