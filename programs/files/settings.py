"""What System SetUp sets, and the .DAT file that holds it."""

import struct
import zlib
from collections.abc import Mapping
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from programs.files.disk import FileError, read_file
from programs.files.folder import Folder
from vga import from_cp437, to_cp437


class Paint(Enum):
    """Each colour that a player can set. The order is the file's, so a new one goes at the end."""

    FELT = auto()
    OUTLINE = auto()
    LABEL = auto()
    LABEL_KEY = auto()
    FACE = auto()
    RED_SUITS = auto()
    BLACK_SUITS = auto()
    EDGE = auto()
    BACK = auto()
    BACK_PATTERN = auto()
    CHOSEN = auto()
    CHOSEN_EDGE = auto()
    BACKDROP = auto()
    BACKDROP_PATTERN = auto()
    TITLE = auto()
    TITLE_TEXT = auto()
    BST_TITLE = auto()
    BST_TITLE_TEXT = auto()
    MENU = auto()
    MENU_TEXT = auto()
    MENU_KEY = auto()
    HIGHLIGHT = auto()
    HIGHLIGHT_TEXT = auto()
    BOX = auto()
    BOX_TEXT = auto()
    BOX_KEY = auto()
    BAR = auto()
    BAR_TEXT = auto()
    BAR_KEY = auto()
    MESSAGE = auto()
    MESSAGE_TEXT = auto()
    COMMANDS = auto()
    COMMAND_TEXT = auto()
    COMMAND_KEY = auto()
    BLOCK = auto()


class Switch(Enum):
    """Each option that is on or off, by its bit in the file."""

    SOUND = 1
    BST = 2
    ERRORS = 4
    HOT_KEYS = 8
    MOUSE = 16
    RULES = 32
    FLOAT = 64


FLOAT_RATES = range(1, 21)


class Settings(NamedTuple):
    colours: Mapping[Paint, int]
    switches: frozenset[Switch]
    """Those that are on."""
    float_rate: int
    right_button: str
    middle_button: str
    cues: bool = False
    """What colour tells is told by reverse video and double lines too."""

    def toggled(self, switch: Switch) -> "Settings":
        return self._replace(switches=self.switches ^ {switch})

    def painted(self, paint: Paint, colour: int) -> "Settings":
        return self._replace(colours={**self.colours, paint: colour})


_SIZES = {"PATIENCE": 128, "ABROAD": 120}
_VERSION = 2
"""It adds the cues. A file without them is written as version 1, which older releases read too."""
# Signature, program, version, switches, float rate, right and middle button, colours, cues.
_BODY = struct.Struct(f"<8s8sBBBcc{len(Paint)}s?")
_SIGNATURE = b"PAT1993\x1a"
_CHECKSUM_BYTES = 4


def encode(program: str, settings: Settings) -> bytes:
    body = _BODY.pack(
        _SIGNATURE,
        program.encode(),
        _VERSION if settings.cues else 1,
        sum(switch.value for switch in settings.switches),
        settings.float_rate,
        to_cp437(settings.right_button),
        to_cp437(settings.middle_button),
        bytes(settings.colours[paint] for paint in Paint),
        settings.cues,
    ).ljust(_SIZES[program] - _CHECKSUM_BYTES, b"\0")
    return body + zlib.crc32(body).to_bytes(_CHECKSUM_BYTES, "little")


def is_ours(data: bytes) -> bool:
    return data.startswith(_SIGNATURE)


def decode(program: str, data: bytes, name: str = "") -> Settings:
    name, data = name or f"{program}.DAT", data[: _SIZES[program]]
    if not is_ours(data):
        raise FileError(f"{name} is not ours; it may be from 1993")
    _, owner, version, switches, rate, right, middle, colours, cues = _BODY.unpack_from(
        data.ljust(_BODY.size)
    )
    if len(data) >= _BODY.size and owner.rstrip(b"\0") != program.encode():
        raise FileError(f"{name} holds another program's settings")
    if len(data) >= _BODY.size and version > _VERSION:
        raise FileError(f"{name} is from a newer release")
    settings = Settings(
        dict(zip(Paint, (colour & 0xF for colour in colours), strict=True)),
        frozenset(switch for switch in Switch if switches & switch.value),
        rate,
        from_cp437(right),
        from_cp437(middle),
        cues,
    )
    if rate not in FLOAT_RATES or encode(program, settings) != data:
        raise FileError(f"{name} is damaged")
    return settings


def _factory_path(program: str) -> Path:
    package = Path(__file__).parent.parent
    in_wheel = package / f"{program}.DAT"
    return in_wheel if in_wheel.exists() else package.parent / in_wheel.name


def factory_settings(program: str) -> Settings:
    return decode(program, read_file(_factory_path(program)))


def _file_name(folder: Folder, program: str) -> str:
    """A .DAT of 1993 is left for the program that wrote it, and our settings go beside it."""
    data = folder.read(f"{program}.DAT")
    if data is None or is_ours(data):
        return f"{program}.DAT"
    from programs.files.catalogue import has_size  # only an old folder needs it

    return f"{program}.SET" if has_size(data, _SIZES[program]) else f"{program}.DAT"


def load_settings(folder: Folder, program: str) -> Settings | None:
    """The saved settings, or None if none were ever saved."""
    name = _file_name(folder, program)
    data = folder.read(name)
    if data is None and not name.endswith(".DAT"):
        raise FileError(f"{program}.DAT may be from 1993, and is left alone; the standard setup is used")
    return None if data is None else decode(program, data, name)


def save_settings(folder: Folder, program: str, settings: Settings) -> str:
    """Returns a message that says where they went, and what became of the file that was there."""
    if folder.holds(f"{program}.DAT", _factory_path(program)):
        raise FileError(f"{program}.DAT here is the factory's copy; choose another --dir")
    with folder.locked():
        name, unreadable = f"{program}.DAT", False
        try:
            name = _file_name(folder, program)
            load_settings(folder, program)
        except FileError:
            unreadable = True
        with folder.keeping_copy(name, wanted=unreadable) as kept_as:
            folder.write(name, encode(program, settings))
    if kept_as:
        return f"Saved in {name}; the old file is kept as {kept_as}"
    return f"Saved in {name}" + ("" if name.endswith(".DAT") else f"; {program}.DAT is left alone")
