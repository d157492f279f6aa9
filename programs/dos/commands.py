"""The prompt's own commands, and what HELP says of each."""

from typing import NamedTuple


class Usage(NamedTuple):
    form: str
    summary: str
    names: tuple[int, int] = (0, 0)
    """The fewest and the most names that it takes."""
    switches: tuple[str, ...] = ()
    details: tuple[str, ...] = ()
    refusals: tuple[tuple[str, str], ...] = ()
    """Each switch of MS-DOS 5 that makes no sense here, with the reason."""


PROGRAM_SUMMARIES = {
    "PATIENCE": "Ten games: Klondike, Canfield, Golf, Pyramid and more",
    "ABROAD": "Nine games: Beleaguered Castle, Monte Carlo and more",
    "PATSETUP": "Change the colors and options of PATIENCE",
}
COMMANDS = {
    "DIR": Usage(
        "[drive:][name] [/W] [/P] [/B] [/L] [/O:order]",
        "List your files",
        (0, 1),
        ("W", "P", "B", "L", "O", "S"),
        (
            "/W lists five across. /P pauses at each screenful, as all long output does.",
            "/B lists only the names, and /L puts them in lower case.",
            "/O sorts by N name, E extension, S size or D date. A - reverses, as in /O:-D.",
        ),
        (("A", "No file here has attributes. UNDELETE lists those that DIR leaves out"),),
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
    "DEL": Usage(
        "name [/P]",
        "Delete files on C:",
        (1, 1),
        ("P",),
        ("/P asks about each file. UNDELETE brings them back.",),
    ),
    "UNDELETE": Usage(
        "[name] [/LIST]",
        "List or bring back what was deleted or replaced",
        (0, 1),
        ("LIST", "ALL"),
        ("Alone it lists the kept copies, including those of a reset or an import.",),
        tuple((switch, "There is only one way to undelete here") for switch in ("DOS", "DT")),
    ),
    "BACKUP": Usage(
        "[name]",
        "Write all that both programs keep to one zip file on A:",
        (0, 2),
        details=("Without a name, the file is PATIENCE.ZIP.",),
        refusals=tuple((switch, "A backup here always holds all your records") for switch in "SMAFDTL"),
    ),
    "RESTORE": Usage(
        "[name]",
        "Add a backup or a .BST file on A: to your own records",
        (0, 2),
        details=("Nothing of yours is lost, and nothing counts twice.",),
        refusals=tuple((switch, "RESTORE here takes whatever you lack") for switch in "SPBAELMND"),
    ),
    "CLS": Usage("", "Clear the screen"),
    "VER": Usage("", "Show the version"),
    "HELP": Usage("[command]", "List all the commands", (0, 1)),
    "EXIT": Usage("", "Leave the prompt"),
}
ALIASES = {"ERASE": "DEL", "?": "HELP", "QUIT": "EXIT"}
