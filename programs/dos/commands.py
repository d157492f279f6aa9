"""The prompt's own commands, and what HELP says of each."""

from typing import NamedTuple


class Usage(NamedTuple):
    form: str
    summary: str
    names: tuple[int, int] = (0, 0)
    """The fewest and the most names that it takes."""
    switches: tuple[str, ...] = ()
    details: tuple[str, ...] = ()


PROGRAM_SUMMARIES = {
    "PATIENCE": "Ten games: Klondike, Canfield, Golf, Pyramid and more",
    "ABROAD": "Nine games: Beleaguered Castle, Monte Carlo and more",
    "PATSETUP": "Change the colors and options of PATIENCE",
}
COMMANDS = {
    "DIR": Usage(
        "[drive:][name] [/W] [/P]",
        "List your files",
        (0, 1),
        ("W", "P"),
        ("/W lists five across. /P pauses at each screenful, as all long output does.",),
    ),
    "TYPE": Usage("name", "Show a file, such as the manual PATIENCE.DOC", (1, 1)),
    "COPY": Usage(
        "name [drive:][name] [/Y]",
        "Copy files, as in COPY PATIENCE.DOC A:",
        (1, 2),
        ("Y", "A", "B", "V"),
        (
            "It asks before it replaces a file on A:, unless you add /Y.",
            "UNDELETE brings a replaced file back.",
        ),
    ),
    "DEL": Usage("name", "Delete files on C:", (1, 1), details=("UNDELETE brings them back.",)),
    "UNDELETE": Usage(
        "[name] [/LIST]",
        "List or bring back what was deleted or replaced",
        (0, 1),
        ("LIST",),
        ("Alone it lists the kept copies, including those of a reset or an import.",),
    ),
    "BACKUP": Usage(
        "[name]",
        "Write all that both programs keep to one zip file on A:",
        (0, 2),
        details=("Without a name, the file is PATIENCE.ZIP.",),
    ),
    "RESTORE": Usage(
        "[name]",
        "Add a backup or a .BST file on A: to your own records",
        (0, 2),
        details=("Nothing of yours is lost, and nothing counts twice.",),
    ),
    "CLS": Usage("", "Clear the screen"),
    "VER": Usage("", "Show the version"),
    "HELP": Usage("[command]", "List all the commands", (0, 1)),
    "EXIT": Usage("", "Leave the prompt"),
}
ALIASES = {"ERASE": "DEL", "?": "HELP", "QUIT": "EXIT"}
