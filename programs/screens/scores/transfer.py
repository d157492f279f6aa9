"""Asks which file to import, or to write. A browser has its own ways to do that."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from programs.play.commands import BACKUP_NAME, BackUp, Export, Import
from programs.screens.app import App
from programs.screens.boxes import Box
from programs.screens.labels import key_of
from programs.screens.menu_box import MenuBox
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


class Transfer(NamedTuple):
    name: str
    explanation: str
    ask: Callable[[App], None]


TRANSFERS = {
    "I": Transfer("Import", "Add a .BST file or a backup to your own records.", ask_import),
    "X": Transfer("Export", "Write your scores to a .BST, .csv or .json file.", ask_export),
    "Z": Transfer("Zip backup", "Write all that both programs keep to one file.", ask_backup),
}


class TransferBox(MenuBox):
    def __init__(self, app: App) -> None:
        labels = (f"{transfer.name}<{key}>" for key, transfer in TRANSFERS.items())
        super().__init__(app, "IMPORT AND EXPORT", [*labels, "Close<Q>"])

    @property
    def address(self) -> str:
        return "key O"

    def explanation_of(self, label: str) -> str:
        transfer = TRANSFERS.get(key_of(label))
        return transfer.explanation if transfer else "Go back to the Best Scores."

    def choose(self, label: str) -> None:
        self.app.close(self)
        if transfer := TRANSFERS.get(key_of(label)):
            transfer.ask(self.app)
