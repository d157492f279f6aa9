"""Import and export, for players who never use flags."""

from functools import partial
from pathlib import Path

from programs.files.scores.classic.readings import Readings
from programs.files.scores.export import FileExists, export_path, remark_on
from programs.files.scores.importing import read_import
from programs.files.store.disk import FileError, typed_path
from programs.screens.app import App, FileDialogs
from programs.screens.boxes import Box, TextPrompt, confirm, notify, wrapped
from programs.screens.scores.readings import ReadingsScreen

_MOST_LINES = 14


def ask_import(app: App) -> None:
    if app.file_dialogs:
        app.file_dialogs.pick()
        app.message = "Choose a .BST file, or drop one on the screen"
        return
    lines = ["Import", "", "Which .BST file shall be added to your tables?", ""]
    app.open(TextPrompt(app, lines, lambda text: _import(app, typed_path(text))))


def offer_import(app: App, dropped: str) -> None:
    path = Path(dropped)
    lines = ["Import", "", *wrapped(f"Add the scores in {path.name} to your tables?")]
    app.open(Box(app, lines, {"&Yes": lambda: _import(app, path), "&No": None}))


def _import(app: App, path: Path) -> None:
    try:
        readings = read_import(path, app.program.name)
    except FileError as error:
        notify(app, "Import", *wrapped(f"{error}."))
        return
    if readings.worked_out:
        app.open(ReadingsScreen(app, readings, lambda choice: _merge(app, readings, choice)))
    else:
        _merge(app, readings)


def _merge(app: App, readings: Readings, choice: int | None = None) -> None:
    try:
        lines = app.profile.scores.merge(readings.tables_by(readings.settled(choice))).report()
    except FileError as error:
        lines = wrapped(f"{error}.")
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES - 1 :] = [f"and {len(lines) - _MOST_LINES + 1} more"]
    notify(app, "Import", *lines)


def _offer_download(app: App, dialogs: FileDialogs) -> None:
    def download(ending: str) -> None:
        name = app.program.name + ending
        with app.reporting_file_errors():
            dialogs.download(name, app.profile.scores.export_to)
            app.message = f"{name} has been handed to your browser"

    choices = {f".&{ending}": partial(download, f".{ending}") for ending in ("BST", "csv", "json")}
    app.open(Box(app, ["Export", "", "In which form?"], {**choices, "&Quit": None}))


def ask_export(app: App) -> None:
    if app.file_dialogs:
        _offer_download(app, app.file_dialogs)
        return
    lines = ["Export", "", "Name a .BST, .csv or .json file to write.", ""]
    app.open(TextPrompt(app, lines, lambda text: _export(app, text), f"~/{app.profile.scores.name}"))


def _export(app: App, text: str, force: bool = False) -> None:
    try:
        path = export_path(text)
        app.profile.scores.export_to(path, force=force)
    except FileExists as error:
        confirm(app, lambda: _export(app, text, force=True), *wrapped(f"{error}, and would be replaced."))
    except FileError as error:
        notify(app, "Export", *wrapped(f"{error}."))
    else:
        notify(
            app,
            "Export",
            "Your tables were written to",
            *wrapped(str(path.absolute())),
            *wrapped(remark_on(path)),
        )
