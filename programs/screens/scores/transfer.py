"""Asks which file to import, or to export to."""

from functools import partial

from programs.play.commands import ExportScores, ImportScores
from programs.screens.app import App
from programs.screens.boxes import Box, TextPrompt


def ask_import(app: App) -> None:
    if app.pick_file:
        app.pick_file()
        app.message = "Choose a .BST file, or drop one on the screen"
        return
    lines = ["Import", "", "Which .BST file shall be added to your tables?", ""]
    app.open(TextPrompt(app, lines, lambda text: app.send(ImportScores(text))))


def ask_export(app: App) -> None:
    if app.pick_file:
        exports = {
            f".&{ending}": ExportScores(f"{app.program.name}.{ending}") for ending in ("BST", "csv", "json")
        }
        choices = {label: partial(app.send, export) for label, export in exports.items()}
        app.open(Box(app, ["Export", "", "In which form?"], {**choices, "&Quit": None}))
        return
    lines = ["Export", "", "Name a .BST, .csv or .json file to write.", ""]
    app.open(TextPrompt(app, lines, lambda text: app.send(ExportScores(text)), f"~/{app.program.name}.BST"))
