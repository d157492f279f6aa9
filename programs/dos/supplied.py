"""The files that the manuals list, which C: shows although the data folder does not hold them."""

from functools import cache

from programs.games.menus import MENUS

READ_ONLY = ("PATSETUP.EXE", *(f"{program}.{end}" for program in MENUS for end in ("EXE", "HLP", "DOC")))
STANDARD = tuple(f"{program}.{end}" for program in MENUS for end in ("DAT", "BST"))
"""These stand in for the player's own files until those are first written."""


@cache
def contents(name: str) -> bytes:
    from programs.dos.manual import manual_of
    from programs.files.options.settings import encode, factory_settings
    from programs.files.scores.bst import codec
    from programs.files.scores.bst.layout_file import own_layout
    from programs.help.pages import source_of

    program, _, ending = name.partition(".")
    match ending:
        case "DAT":
            return encode(program, factory_settings(program))
        case "BST":
            return codec.encode(own_layout(program), {})
        case "DOC":
            return manual_of(program)
        case "HLP":
            return source_of(program)
    return f"This file stands for a program. Type {program} at the prompt to run it.\r\n".encode()
