"""Asks which file to import, or to write. A browser has its own ways to do that."""

from functools import partial

from programs.play.commands import BACKUP_NAME, BackUp, Export, Import
from programs.screens.app import App
from programs.screens.boxes import Box
from programs.screens.scores.file_box import FileBox


def ask_import(app: App) -> None:
    if app.pick_file:
        app.pick_file()
        app.message = "Choose a .BST file or a backup, or drop one on the screen"
    else:
        FileBox(
            app, ("Import", "Choose a .BST file or a backup to add to yours."), Import, (".BST", ".ZIP")
        ).open()


def ask_export(app: App) -> None:
    name = app.program.name
    if app.pick_file:
        choices = {f".&{end}": partial(app.send, Export(f"{name}.{end}")) for end in ("BST", "csv", "json")}
        app.open(Box(app, ["Export", "", "In which form?"], {**choices, "&Quit": None}))
    else:
        lines = "Export", "Name a .BST, .csv or .json file to write."
        FileBox(app, lines, Export, (".BST",), f"{name}.BST").open()


def ask_backup(app: App) -> None:
    if app.pick_file:
        app.send(BackUp(BACKUP_NAME))
    else:
        lines = "Backup", "Name a .ZIP file for all that both programs keep."
        FileBox(app, lines, BackUp, (".ZIP",), BACKUP_NAME).open()
