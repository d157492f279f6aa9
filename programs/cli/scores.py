"""--scores, --import, --export and --inspect."""

from argparse import Namespace
from collections.abc import Iterator

from programs.files.scores.bst.layout import BstLayout
from programs.files.scores.classic.readings import Undecided, layout_named
from programs.files.scores.export import FileExists, export_path, remark_on
from programs.files.scores.importing import listing, read_import
from programs.files.scores.inspection import inspect
from programs.files.scores.score_file import ScoreFile
from programs.files.store.disk import FileError, printable, read_file
from programs.files.store.folder import Folder
from programs.games.menus import GAMES
from programs.records.scores import table_lines


def run_task(program: str, folder: Folder, arguments: Namespace) -> None:
    try:
        lines = list(_lines(program, ScoreFile(folder, program), arguments))
    except Undecided as error:
        raise FileError(
            f"{error}, so nothing was changed. Look at it with --inspect, then choose with --reading N"
        ) from error
    for line in lines:
        print(printable(line.replace("\xa0", " ")))


def _lines(program: str, scores: ScoreFile, arguments: Namespace) -> Iterator[str]:
    choice, layout = arguments.reading, None
    if arguments.layout:
        layout, choice = layout_named(arguments.layout, program, choice), None
    if arguments.inspect:
        yield from inspect(read_file(arguments.inspect), arguments.inspect.name, program, layout, choice)
    elif arguments.import_:
        readings = read_import(arguments.import_, program, layout)
        tables = readings.tables_by(readings.settled(choice))
        merged = scores.merge(tables)
        if readings.worked_out:
            yield from list(listing(tables, scores.dated)) or ("No entry is in use.", "")
            yield f"The layout of {readings.name} was worked out from its content, and it reads as above."
        yield from merged.report(sum(map(len, tables.values())) if readings.worked_out else 0)
    else:
        if choice:
            scores.choose_reading(choice)
        yield from [_export(scores, layout, arguments)] if arguments.export else _scores(scores)


def _export(scores: ScoreFile, layout: BstLayout | None, arguments: Namespace) -> str:
    path = export_path(arguments.export)
    try:
        count = scores.export_to(path, layout, arguments.force)
    except FileExists as error:
        raise FileError(f"{error}; add --force to replace it") from error
    return f"Wrote {count} {'entry' if count == 1 else 'entries'} to {path} {remark_on(path)}".rstrip()


def _scores(scores: ScoreFile) -> Iterator[str]:
    for index, (game, table) in enumerate(scores.tables().items()):
        yield from [""] if index else []
        yield GAMES[game].title
        yield from (
            table_lines(game, table, scores.dated)[: 1 + len(table)] if table else ["    No scores yet."]
        )
    if scores.is_worked_out():
        yield from ("", f"The layout of {scores.name} was worked out from its content.")
