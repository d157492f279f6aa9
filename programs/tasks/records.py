"""--statistics, --scores, --import, --export, --backup and --inspect."""

import json
from argparse import Namespace
from collections.abc import Iterator
from typing import NamedTuple

from programs.cards.game import Game
from programs.files.scores.classic.readings import Undecided, layout_in
from programs.files.scores.inspection import inspect
from programs.files.scores.score_file import score_file
from programs.files.store.disk import FileError
from programs.files.store.folder import Folder
from programs.files.store.outside import fetch_file
from programs.play import events
from programs.play.coach.par import par
from programs.play.commands import (
    Agreed,
    BackUp,
    ChooseReading,
    ColumnAction,
    Command,
    Export,
    Import,
    NameColumns,
    OfGame,
    StatisticsAction,
)
from programs.play.host import Host
from programs.play.program import Program
from programs.play.sitting import Sitting
from programs.records.scores import listing, table_lines
from programs.tasks.columns import name_columns
from programs.tasks.report import Question, Report

_UNDECIDED = "{}, so nothing was changed. Look at it with --inspect, then choose with --reading N"


def run_task(program: Program, folder: Folder, host: Host, arguments: Namespace, can_ask: bool) -> Report:
    reading = None if arguments.layout else arguments.reading
    task = Task(Sitting(program, folder, host), can_ask, arguments.force, reading)
    try:
        if arguments.inspect:
            yield from _inspection(program, host, arguments)
        elif arguments.scores:
            yield from _scores(program, folder, reading)
        elif arguments.statistics:
            yield from task.carry_out(StatisticsAction.SHOW)
        elif arguments.import_:
            yield from task.carry_out(Import(arguments.import_, arguments.layout, arguments.reading))
        elif arguments.backup:
            yield from task.carry_out(BackUp(arguments.backup))
        else:
            yield from task.carry_out(Export(arguments.export, arguments.layout, arguments.reading))
    except Undecided as error:
        raise FileError(_UNDECIDED.format(error)) from error


class Task(NamedTuple):
    """Turns the Sitting's events into lines. Where nobody can be asked, the flags answer."""

    sitting: Sitting
    can_ask: bool
    force: bool = False
    reading: int | None = None

    def carry_out(self, command: Command) -> Report:
        for event in self.sitting.command(command):
            match event:
                case events.Told(message):
                    yield message
                case events.Explained(_, lines):
                    yield from lines
                case events.Imported(lines, _, way_back):
                    yield from lines
                    if way_back:
                        yield f"Until you next play, {way_back} at the DOS prompt undoes it."
                case events.Failed(_, reason) | events.StatisticsUnreadable(reason):
                    raise FileError(reason)
                case events.Asked():
                    yield from self._answer(event)
                case events.ReadingsOffered():
                    yield from self._choose(event, shows=not isinstance(command, Export | Agreed))
                case events.ColumnsShown(name, table):
                    if not self.can_ask:
                        raise FileError(
                            f"No scores were found in {name}. Import it at a terminal, and point them out"
                        )
                    is_done = yield from name_columns(self.sitting, table)
                    yield from self.carry_out(ColumnAction.DONE) if is_done else ["Nothing was changed."]
                case events.StatisticsShown(totals, _, complaints):
                    games = {game.name: self._figures_of(game) for game in totals}
                    yield from json.dumps({"games": games}, indent=2).splitlines()
                    if complaints:
                        raise FileError("; ".join(complaints))

    def _figures_of(self, game: type[Game]) -> dict[str, object]:
        shown = self.sitting.command(OfGame(game))[-1]
        if isinstance(shown, events.StatisticsUnreadable):
            raise FileError(shown.reason)
        assert isinstance(shown, events.GameStatisticsShown)
        details = shown.details
        figures = details.totals._asdict() | details._asdict()
        del figures["totals"], figures["rates"]
        return figures | {
            "deals": {
                kind: rate._asdict() | {"advice_win_rate": par(game.name, kind)}
                for kind, rate in details.deals.items()
            },
            "trend": [period._asdict() for period in details.trend],
            "scores": [each._asdict() for each in details.scores],
            "choices": details.choices._asdict(),
        }

    def _answer(self, asked: events.Asked) -> Report:
        question = Question(" ".join(asked.lines))
        if self.force and not asked.needs_player:
            question.answer = "Y"
        elif self.can_ask:
            yield question
        elif asked.on_no and not asked.needs_player:
            yield asked.unforced
        else:
            raise FileError(asked.unforced)
        answer = asked.on_yes if question.answer == "Y" else asked.on_no
        yield from self.carry_out(answer) if answer else ["Nothing was changed."]

    def _choose(self, offered: events.ReadingsOffered, shows: bool) -> Report:
        name, count, number = offered.name, len(offered.readings), self.reading or 1
        if offered.doubt and not (self.reading or self.can_ask):
            raise FileError(_UNDECIDED.format(f"{name} {offered.doubt}"))
        while number <= count and (shows or self.can_ask):
            yield from list(listing(offered.readings[number - 1], offered.dated)) or (
                "No entry is in use.",
                "",
            )
            if not self.can_ask or count == 1:
                yield f"The layout of {name} was worked out from its content, and it reads as above."
            else:
                yield f"{name} {offered.doubt}. Above is reading {number} of {count}."
            if omission := offered.omissions[number - 1]:
                yield f"{omission}."
            if not self.can_ask:
                break
            yield (question := Question("Is that right"))
            if question.answer == "Y":
                break
            if number == count:
                question = Question("Would you like to say what each column is")
                yield from [question] if offered.can_name_columns else []
                yield from (
                    self.carry_out(NameColumns(1)) if question.answer == "Y" else ["Nothing was changed."]
                )
                return
            number += 1
        yield from self.carry_out(ChooseReading(number))


def _inspection(program: Program, host: Host, arguments: Namespace) -> Iterator[str]:
    (name, data), reading, layout = fetch_file(host.outside, arguments.inspect), arguments.reading, None
    if arguments.layout:
        layout, reading = layout_in(*fetch_file(host.outside, arguments.layout), program.name, reading), None
    yield from list(inspect(data, name, program.name, layout, reading))


def _scores(program: Program, folder: Folder, reading: int | None) -> Iterator[str]:
    own = score_file(folder, program.name)
    if reading:
        own.choose_reading(reading)
    tables = {game: score_file(folder, program.name, game.name).tables()[game.name] for game in program.games}
    for index, (game, table) in enumerate(tables.items()):
        yield from [""] if index else []
        yield game.title
        lines = table_lines(game.name, table, program.dates_scores)
        yield from lines[: 1 + len(table)] if table else ["    No scores yet."]
    if own.is_worked_out():
        yield from ("", f"The layout of {own.name} was worked out from its content.")
