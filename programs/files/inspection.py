"""Shows what is in a score file, for whoever wants to work out its layout."""

import zlib
from collections.abc import Iterator

from programs.files import bst, catalogue, settings
from programs.files.disk import FileError
from programs.files.layout import BstLayout
from programs.files.scores import TABLE_SIZE
from programs.games.menus import GAMES
from vga import from_cp437


def inspect(data: bytes, name: str, layout: BstLayout) -> Iterator[str]:
    known = catalogue.identify(data)
    yield f"{name}: {len(data)} bytes, CRC-32 {zlib.crc32(data):08x}"
    yield _identity(data, known)
    try:
        bst.decode(layout, data, "It")
        yield "It fits the layout."
    except FileError as error:
        yield f"{error}."
    foreign = known is not None and known.size != layout.size and len(data) != layout.size
    record = (known.record or 16) if known and foreign else layout.record
    tens = "".join(str(column // 10 % 10) for column in range(record))
    units = "".join(str(column % 10) for column in range(record))
    for index, at in enumerate(range(0, len(data), record)):
        table, place = divmod(index, TABLE_SIZE)
        decoding = not foreign and table < len(layout.games)
        if not place:
            yield ""
            yield GAMES[layout.games[table]].title if decoding else f"Records {index + 1} and on"
            yield f"{'':6}  {tens}"
            yield f"offset  {units}   " + " ".join(f"{column % 100:02}" for column in range(record))
        raw = data[at : at + record]
        yield f"{at:6} |{from_cp437(raw):{record}}|  {raw.hex(' ')}"
        if decoding and len(raw) == record:
            yield f"{'':8}= {_decoded(layout, raw)}"


def _identity(data: bytes, known: catalogue.KnownFile | None) -> str:
    if settings.is_ours(data):
        return "It is a settings file of this recreation."
    if known is None:
        return "No file of the 1993 programs is known to have this size."
    if catalogue.is_as_shipped(data, known):
        return f"By size and checksum it is {known}, as it was shipped."
    padding = f", with {len(data) - known.size} bytes of padding" if len(data) > known.size else ""
    return f"It has the size of {known}{padding}, and not the checksum of a shipped copy."


def _decoded(layout: BstLayout, record: bytes) -> str:
    try:
        entry = bst.decode_entry(layout, record)
    except ValueError as error:
        return f"does not fit: {error}"
    return ", ".join(f"{name} {getattr(entry, name)!r}" for name in layout.fields) if entry else "unused"
