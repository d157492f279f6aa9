"""Shows what is in a score file, in 80 columns, for whoever wants to check or describe its layout."""

import textwrap
import zlib
from collections.abc import Iterator

from programs.files.options import settings
from programs.files.scores.bst import codec
from programs.files.scores.bst.layout import BstLayout
from programs.files.scores.bst.layout_file import layout_lines, own_layout
from programs.files.scores.classic import catalogue
from programs.files.scores.classic.readings import Readings, readings_to_import
from programs.files.store.disk import FileError
from programs.games.menus import GAMES
from programs.records.scores import TABLE_SIZE, listing
from vga import from_cp437

_WIDTH = 79
_MARGIN = " " * 8
_CHARACTERS_PER_ROW, _HEX_PER_ROW = 60, 20


def inspect(
    data: bytes, name: str, program: str, layout: BstLayout | None, choice: int | None
) -> Iterator[str]:
    """Describe a file.

    With no `layout`, it is read by its own or, of several, by that `choice` or the likeliest.
    """
    known = catalogue.identify(data)
    notes = [f"{name}: {len(data)} bytes, CRC-32 {zlib.crc32(data):08x}", _identity(data, known)]
    readings = None
    try:
        readings = Readings(name, data, (layout,)) if layout else readings_to_import(data, "It", program)
        codec.decode(readings.layouts[0], data, "It")
    except FileError as error:
        readings = None
        notes.append(f"{error}.")
    if readings:
        layout = readings.layouts[0] if readings.lacks_scores else readings.settled(choice or 1)
        notes.append(_finding(readings, choice))
    yield from (line for note in notes for line in textwrap.wrap(note, _WIDTH))
    yield from _records(data, known, layout or own_layout(program))
    if readings and not readings.certain and not choice:
        yield from _alternatives(readings)
    if readings and layout and not readings.lacks_scores:
        yield from (
            "",
            "# The layout. Saved from this line on, it is a file for --layout.",
            *layout_lines(layout),
        )


def _identity(data: bytes, known: catalogue.KnownFile | None) -> str:
    if settings.is_ours(data):
        return "It is a settings file of this recreation."
    if known is None:
        return "No file of the 1993 programs is known to have this size."
    if catalogue.is_as_shipped(data, known):
        return f"By size and checksum it is {known}, as it was shipped."
    padding = f", with {len(data) - known.size} bytes of padding" if len(data) > known.size else ""
    return f"It has the size of {known}{padding}, but no shipped checksum."


def _finding(readings: Readings, choice: int | None) -> str:
    if not readings.worked_out:
        return "It fits the layout."
    if not readings.certain:
        return f"It {readings.doubt}. The records and the layout below are by reading {choice or 1}."
    if not any(readings.tables()[0].values()):
        return (
            "Its layout was worked out from its content. With no entry in use, the counts' order is a guess."
        )
    return "Its layout was worked out from its content."


def _alternatives(readings: Readings) -> Iterator[str]:
    for number, tables in enumerate(readings.tables(), 1):
        yield from ("", f"With --reading {number} ".ljust(_WIDTH, "-"))
        yield from list(listing(tables, readings.layouts[0].dated))[:-1]


def _records(data: bytes, known: catalogue.KnownFile | None, layout: BstLayout) -> Iterator[str]:
    foreign = known is not None and known.size != layout.size and len(data) != layout.size
    length = (known.record or 16) if known and foreign else layout.record
    for index, at in enumerate(range(0, len(data), length)):
        table, place = divmod(index, TABLE_SIZE)
        decoding = not foreign and table < len(layout.games)
        if not place:
            is_one_table = decoding and not layout.by_place
            yield from (
                "",
                GAMES[layout.games[table]].title if is_one_table else f"Records {index + 1} and on",
            )
            yield from _rulers(length)
        record = data[at : at + length]
        for start in range(0, len(record), _CHARACTERS_PER_ROW):
            yield f"{at + start:6} |{from_cp437(record[start : start + _CHARACTERS_PER_ROW])}|"
        for start in range(0, len(record), _HEX_PER_ROW):
            yield f"{start:+6}  {record[start : start + _HEX_PER_ROW].hex(' ')}"
        if decoding and len(record) == length:
            yield from textwrap.wrap(
                _decoded(layout, record), _WIDTH, initial_indent=f"{'= ':>8}", subsequent_indent=_MARGIN
            )


def _rulers(length: int) -> Iterator[str]:
    columns = range(min(length, _CHARACTERS_PER_ROW))
    yield _MARGIN + "".join(str(column // 10) for column in columns)
    yield "offset  " + "".join(str(column % 10) for column in columns)
    yield "   hex  " + " ".join(f"{column:02}" for column in columns[:_HEX_PER_ROW])


def _decoded(layout: BstLayout, record: bytes) -> str:
    try:
        entry = codec.decode_entry(layout, record)
    except ValueError as error:
        return f"does not fit: {error}"
    if entry is None:
        return "unused"
    # A no-break space keeps each value on the line of its name.
    return ", ".join(f"{name}\xa0{codec.read_field(layout, name, record)!r}" for name in layout.fields)
