"""Import and export, for players who never use flags."""

from pathlib import Path

from programs.files.disk import FileError, typed_path
from programs.files.export import FileExists
from programs.screens.app import App
from programs.screens.boxes import Box, TextPrompt, confirm, notify, wrapped

_MOST_LINES = 14


def ask_import(app: App) -> None:
    lines = ["Import", "", "Which .BST file shall be added to your tables?", ""]
    app.open(TextPrompt(app, lines, lambda text: _import(app, typed_path(text))))


def offer_import(app: App, dropped: str) -> None:
    path = Path(dropped)
    lines = ["Import", "", *wrapped(f"Add the scores in {path.name} to your tables?")]
    app.open(Box(app, lines, {"&Yes": lambda: _import(app, path), "&No": None}))


def _import(app: App, path: Path) -> None:
    try:
        lines = app.scores.import_from(path).report()
    except FileError as error:
        lines = wrapped(f"{error}.")
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES - 1 :] = [f"and {len(lines) - _MOST_LINES + 1} more"]
    notify(app, "Import", *lines)


def ask_export(app: App) -> None:
    lines = ["Export", "", "Name a .BST, .csv or .json file to write.", ""]
    app.open(TextPrompt(app, lines, lambda text: _export(app, typed_path(text)), f"~/{app.scores.name}"))


def _export(app: App, path: Path, force: bool = False) -> None:
    try:
        app.scores.export_to(path, force=force)
    except FileExists as error:
        confirm(app, lambda: _export(app, path, force=True), *wrapped(f"{error}, and would be replaced."))
    except FileError as error:
        notify(app, "Export", *wrapped(f"{error}."))
    else:
        notify(app, "Export", "Your tables were written to", *wrapped(str(path.absolute())))
