"""--scores, --import, --export and --inspect."""

from argparse import Namespace
from collections.abc import Iterable, Iterator

from programs.files.disk import FileError, printable, read_file
from programs.files.export import FileExists
from programs.files.folder import Folder
from programs.files.inspection import inspect
from programs.files.layout import BstLayout, load_layout
from programs.files.score_file import ScoreFile
from programs.files.scores import table_lines
from programs.games.menus import GAMES
from programs.screens.program import Program


def run_task(program: Program, folder: Folder, arguments: Namespace) -> None:
    scores = ScoreFile(folder, program.name)
    layout = load_layout(arguments.layout, program.name) if arguments.layout else scores.layout
    lines: Iterable[str]
    if arguments.import_:
        lines = scores.import_from(arguments.import_, layout).report()
    elif arguments.inspect:
        lines = inspect(read_file(arguments.inspect), arguments.inspect.name, layout)
    elif arguments.export:
        lines = [_export(scores, layout, arguments)]
    else:
        lines = _listing(scores)
    for line in lines:
        print(printable(line.replace("\xa0", " ")))


def _export(scores: ScoreFile, layout: BstLayout, arguments: Namespace) -> str:
    try:
        count = scores.export_to(arguments.export, layout, arguments.force)
    except FileExists as error:
        raise FileError(f"{error}; add --force to replace it") from error
    return f"Wrote {count} {'entry' if count == 1 else 'entries'} to {arguments.export}"


def _listing(scores: ScoreFile) -> Iterator[str]:
    for index, (game, table) in enumerate(scores.tables().items()):
        yield from [""] if index else []
        yield GAMES[game].title
        yield from (
            table_lines(game, table, scores.layout.dated)[: 1 + len(table)]
            if table
            else ["    No scores yet."]
        )
