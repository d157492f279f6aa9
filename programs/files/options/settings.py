"""The .DAT file, which holds what System SetUp saved."""

import struct
import zlib
from pathlib import Path

from programs.files.store.disk import FileError, TooNew, read_file
from programs.files.store.folder import Folder
from programs.records.settings import FLOAT_RATES, Paint, Settings, Switch
from vga import from_cp437, to_cp437

_SIZES = {"PATIENCE": 128, "ABROAD": 120}
_VERSION = 2
"""Version 1 has a NUL where the cues are, so it reads as version 2 does."""
# Signature, program, version, switches, float rate, right and middle button, colours, cues.
_BODY = struct.Struct(f"<8s8sBBBcc{len(Paint)}s?")
_SIGNATURE = b"PAT1993\x1a"
_CHECKSUM_BYTES = 4


def encode(program: str, settings: Settings) -> bytes:
    body = _BODY.pack(
        _SIGNATURE,
        program.encode(),
        _VERSION,
        sum(switch.value for switch in settings.switches),
        settings.float_rate,
        to_cp437(settings.right_button),
        to_cp437(settings.middle_button),
        bytes(settings.colours[paint] for paint in Paint),
        settings.cues,
    ).ljust(_SIZES[program] - _CHECKSUM_BYTES, b"\0")
    return body + _checksum(body)


def _checksum(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(_CHECKSUM_BYTES, "little")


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
        raise TooNew(name)
    settings = Settings(
        dict(zip(Paint, (colour & 0xF for colour in colours), strict=True)),
        frozenset(switch for switch in Switch if switches & switch.value),
        rate,
        from_cp437(right),
        from_cp437(middle),
        cues,
    )
    body, checksum = data[:-_CHECKSUM_BYTES], data[-_CHECKSUM_BYTES:]
    if rate not in FLOAT_RATES or len(data) != _SIZES[program] or checksum != _checksum(body):
        raise FileError(f"{name} is damaged")
    return settings


def _factory_path(program: str) -> Path:
    package = Path(__file__).parents[2]
    in_wheel = package / f"{program}.DAT"
    return in_wheel if in_wheel.exists() else package.parent / in_wheel.name


def factory_settings(program: str) -> Settings:
    return decode(program, read_file(_factory_path(program)))


def _file_name(folder: Folder, program: str) -> str:
    """A .DAT of 1993 is left for the program that wrote it, and our settings go beside it."""
    data = folder.read(f"{program}.DAT")
    if data is None or is_ours(data):
        return f"{program}.DAT"
    from programs.files.scores.classic.catalogue import has_size

    return f"{program}.SET" if has_size(data, _SIZES[program]) else f"{program}.DAT"


def load_settings(folder: Folder, program: str) -> Settings | None:
    """Return the saved settings, or None if none were ever saved."""
    name = _file_name(folder, program)
    data = folder.read(name)
    if data is None and not name.endswith(".DAT"):
        raise FileError(f"{program}.DAT may be from 1993, and is left alone; the standard setup is used")
    return None if data is None else decode(program, data, name)


def save_settings(folder: Folder, program: str, before: Settings, after: Settings) -> tuple[Settings, str]:
    """Save the changes from `before` to `after`, and keep those that another program has saved meanwhile.

    Return the settings that were written, and a message that says where they went.
    """
    if folder.holds(f"{program}.DAT", _factory_path(program)):
        raise FileError(f"{program}.DAT here is the factory's copy; choose another --dir")
    with folder.locked():
        name, unreadable, stored = f"{program}.DAT", False, None
        try:
            name = _file_name(folder, program)
            stored = load_settings(folder, program)
        except FileError:
            unreadable = True
        settings = stored.with_changes(before, after) if stored else after
        with folder.keeping_copy(name, wanted=unreadable) as kept_as:
            folder.write(name, encode(program, settings))
    if kept_as:
        return settings, f"Saved in {name}; the old file is kept as {kept_as}"
    return settings, f"Saved in {name}" + ("" if name.endswith(".DAT") else f"; {program}.DAT is left alone")


def has_settings(folder: Folder, program: str) -> bool:
    return folder.has(_file_name(folder, program))


def replace_settings(folder: Folder, program: str, settings: Settings) -> bool:
    """Return whether that changed them. The file that was there is kept as a numbered copy."""
    with folder.locked():
        name, data = _file_name(folder, program), encode(program, settings)
        if folder.read(name) == data or folder.holds(name, _factory_path(program)):
            return False
        with folder.keeping_copy(name):
            folder.write(name, data)
    return True
