"""--statistics, --scores, --import, --export and --inspect."""

import json
from argparse import Namespace
from collections.abc import Iterator

from programs.files.scores.classic.readings import Undecided, layout_named
from programs.files.scores.inspection import inspect
from programs.files.scores.score_file import score_file
from programs.files.store.disk import FileError, printable, read_file
from programs.files.store.folder import Folder
from programs.play import events
from programs.play.commands import (
    Agreed,
    ChooseReading,
    Command,
    ExportScores,
    ImportScores,
    StatisticsAction,
)
from programs.play.host import Host
from programs.play.program import Program
from programs.play.sitting import Sitting
from programs.records.scores import listing, table_lines

_UNDECIDED = "{}, so nothing was changed. Look at it with --inspect, then choose with --reading N"


def run_task(program: Program, folder: Folder, host: Host, arguments: Namespace) -> None:
    sitting, reading = Sitting(program, folder, host), None if arguments.layout else arguments.reading
    if arguments.inspect:
        lines = _inspection(program, host, arguments)
    elif arguments.scores:
        lines = _scores(program, folder, reading)
    elif arguments.statistics:
        lines = _carried_out(sitting, StatisticsAction.SHOW)
    elif arguments.import_:
        lines = _carried_out(
            sitting, ImportScores(arguments.import_, arguments.layout, arguments.reading), reading
        )
    else:
        export = ExportScores(arguments.export, arguments.layout, arguments.reading)
        lines = _carried_out(sitting, Agreed(export) if arguments.force else export, reading)
    try:
        for line in lines:
            print(printable(line.replace("\xa0", " ")))
    except Undecided as error:
        raise FileError(_UNDECIDED.format(error)) from error


def _carried_out(sitting: Sitting, command: Command, reading: int | None = None) -> Iterator[str]:
    """Answer each question from the arguments, and yield the lines to print."""
    for event in sitting.command(command):
        match event:
            case events.Explained(_, lines):
                yield from lines
            case events.Failed(_, reason) | events.StatisticsUnreadable(reason):
                raise FileError(reason)
            case events.Asked(_, (file_exists, *_)):
                raise FileError(f"{file_exists.rstrip('.')}; add --force to replace it")
            case events.ReadingsOffered(name, readings, doubt):
                if doubt and not reading:
                    raise FileError(_UNDECIDED.format(f"{name} {doubt}"))
                outcome = list(_carried_out(sitting, ChooseReading(reading or 1)))
                if isinstance(command, ImportScores):
                    tables = listing(readings[(reading or 1) - 1], sitting.program.dates_scores)
                    yield from list(tables) or ("No entry is in use.", "")
                    yield f"The layout of {name} was worked out from its content, and it reads as above."
                yield from outcome
            case events.StatisticsShown(totals, _, complaints):
                games = {game.name: figures._asdict() for game, figures in totals.items()}
                yield from json.dumps({"games": games}, indent=2).splitlines()
                if complaints:
                    raise FileError("; ".join(complaints))


def _inspection(program: Program, host: Host, arguments: Namespace) -> Iterator[str]:
    path, reading, layout = host.outside.find(arguments.inspect), arguments.reading, None
    if arguments.layout:
        layout, reading = layout_named(host.outside.find(arguments.layout), program.name, reading), None
    yield from list(inspect(read_file(path), path.name, program.name, layout, reading))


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
