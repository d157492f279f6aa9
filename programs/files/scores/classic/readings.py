"""Which layout a .BST has: the one that is expected of it, or those that its content allows."""

from contextlib import suppress
from typing import NamedTuple

from programs.files.scores.bst import codec
from programs.files.scores.bst.dates import is_possible_date
from programs.files.scores.bst.layout import TEXT_FIELDS, BstLayout
from programs.files.scores.bst.layout_file import own_layout, parse_layout
from programs.files.scores.classic import catalogue
from programs.files.scores.classic.evidence.likelihood import (
    cost_of,
    is_in_range,
    is_typical,
    looks_like_play,
)
from programs.files.scores.classic.evidence.partial import unexplained_bytes
from programs.files.scores.classic.evidence.search import (
    MOST_READINGS,
    FoundLayouts,
    margin_for,
    missing_fields,
    work_out,
)
from programs.files.scores.classic.evidence.units import is_surely_packed
from programs.files.scores.classic.sheet import Sheet, sheet_of
from programs.files.store.disk import FileError
from programs.games.menus import GAMES
from programs.records.columns import ROLE_NAMES, Role
from programs.records.scores import TABLE_SIZE, Tables

_MOST_SLIPS = 3


class Readings(NamedTuple):
    name: str
    data: bytes
    layouts: tuple[BstLayout, ...]
    """The layouts that fit, likeliest first."""
    certain: bool = True
    worked_out: bool = False

    def tables(self) -> list[Tables]:
        return [self.tables_by(layout) for layout in self.layouts]

    def tables_by(self, layout: BstLayout) -> Tables:
        return codec.decode(layout, self.data, self.name)

    def settled(self, choice: int | None = None) -> BstLayout:
        """Return the only layout, or the one that the player chose, counting from 1. Raises Undecided."""
        if self.lacks_scores or (choice is None and not self.certain):
            raise Undecided(self)
        if choice and choice > len(self.layouts):
            raise FileError(f"{self.name} has no reading {choice}; the last is {len(self.layouts)}")
        return self.layouts[choice - 1 if choice else 0]

    @property
    def doubt(self) -> str:
        if self.lacks_scores:
            return "has names, but its scores could not be found"
        if (ways := len(self.layouts)) > 1:
            return f"can be read in {ways} ways"
        return "can be read in part" if self.omissions()[0] else "can be read, but not for certain"

    @property
    def lacks_scores(self) -> bool:
        return "score" not in self.layouts[0].fields

    @property
    def sheet(self) -> Sheet | None:
        size = _classic_size(self.data, program := self.layouts[0].program)
        return sheet_of(self.data[:size], own_layout(program)) if size else None

    def omissions(self) -> tuple[str, ...]:
        """Say, for each layout, what it leaves out."""
        sheet, sentences = self.sheet, []
        for layout in self.layouts:
            things = [f"the {ROLE_NAMES[Role(name)].lower()}" for name in missing_fields(layout)]
            if sheet and unexplained_bytes(sheet, layout):
                things.append("a part of each entry that it can't explain")
            sentences.append(
                f"This reading leaves out {', '.join([*things[:-2], ' and '.join(things[-2:])])}"
                if things
                else ""
            )
        return tuple(sentences)


class Undecided(FileError):
    """The player must say which reading is right."""

    def __init__(self, readings: Readings) -> None:
        super().__init__(f"{readings.name} {readings.doubt}")
        self.readings = readings


def _worked_out(name: str, data: bytes, found: FoundLayouts) -> Readings:
    return Readings(name, data, found.layouts, found.certain, worked_out=True)


def readings_of(data: bytes, name: str, program: str, remembered: BstLayout | None = None) -> Readings:
    """Raises Misfit if there is none."""
    if remembered:
        with suppress(codec.Misfit):
            # Otherwise the file may have been replaced.
            if is_in_range(codec.decode(remembered, data, name)):
                return Readings(name, data, (remembered,))
    own = own_layout(program)
    as_ours = Readings(name, data, (own,))
    try:
        tables = codec.decode(own, data, name)
    except codec.Misfit:
        found = _found_layouts(data, program)
        if found.layouts and not (found.is_partial and _is_ours_but_for_a_slip(own, data)):
            return _worked_out(name, data, found)
        if remembered:
            codec.decode(remembered, data, name)  # The remembered layout's complaint is the more telling one.
            return Readings(name, data, (remembered,))
        if is_classic(data, program) and not _is_ours_but_for_a_slip(own, data):
            raise codec.Misfit(
                f"{name} has no names that can be found", "check that it is a score file"
            ) from None
        raise
    if codec.encode(own, tables) == data[: own.size]:
        return _with_rival_readings(as_ours, tables)
    # It parses, but we did not write it so: it was edited, or it is another program's run of digits.
    found = _found_layouts(data, program)
    theirs = _worked_out(name, data, found)
    if theirs.layouts and not (is_in_range(tables) or _is_ours_but_for_a_slip(own, data)):
        return theirs
    if found.is_partial or not theirs.layouts or not looks_like_play(theirs.tables()[0]):
        return as_ours
    if len({_dates_in(other) for other in theirs.tables()}) > 1 and not _dates_are_ours(own, data):
        return theirs
    agrees = theirs.certain and theirs.tables() == [tables]
    return _with_rival_readings(as_ours, tables) if not agrees and _counts_are_ours(own, data) else theirs


def _is_ours_but_for_a_slip(own: BstLayout, data: bytes) -> bool:
    """Return whether the file has our layout with only a few faults.

    Only then is it helpful to name a faulty field.
    """
    foreign = 0
    for record in (record for game in own.games for record in codec.records_of(own, data, game)):
        try:
            foreign += codec.encode_entry(own, codec.decode_entry(own, record)) != record
        except ValueError:
            foreign += 1
    return catalogue.has_size(data, own.size) and foreign <= _MOST_SLIPS


def _counts_are_ours(own: BstLayout, data: bytes) -> bool:
    return all(
        record[field.at : field.end] in (field.nines_bytes(), field.number_bytes(field.read_number(record)))
        for game in own.games
        for record in codec.records_of(own, data, game)
        for name, field in own.fields.items()
        if name not in TEXT_FIELDS
    )


def _dates_in(tables: Tables) -> frozenset[str]:
    return frozenset(entry.date for table in tables.values() for entry in table)


def _dates_are_ours(own: BstLayout, data: bytes) -> bool:
    records = (record for game in own.games for record in codec.records_of(own, data, game))
    return not any(set(own.fields["date"].read_text(record)) & set(".-") for record in records)


def readings_to_import(data: bytes, name: str, program: str) -> Readings:
    """Read a file as `readings_of` does, but refuse a date that can't have its month first."""
    readings = readings_of(data, name, program)
    try:
        check_dates(readings.tables()[0], name)
    except codec.Misfit:
        if not (found := _found_layouts(data, program)).layouts or found.is_partial:
            raise
        return _worked_out(name, data, found)
    return readings


def check_dates(tables: Tables, name: str) -> None:
    for game, table in tables.items():
        for place, entry in enumerate(table, 1):
            if entry.date and not is_possible_date(entry.date):
                where = f"in entry {place} of {GAMES[game].title}"
                raise codec.Misfit(
                    f"{name} has the date {entry.date} {where}, which is not MM/DD/YY",
                    "correct that date",
                )


def looks_like_ours(tables: Tables) -> bool:
    # A script's games take no time at all, which is no evidence against the layout.
    times = _times_in(tables)
    return (is_typical(tables) and not is_surely_packed(times)) or not any(times)


def _times_in(tables: Tables) -> list[int]:
    return [entry.seconds for table in tables.values() for entry in table]


def _with_rival_readings(expected: Readings, tables: Tables) -> Readings:
    """Digits in another order can fit a layout byte for byte.

    If they clearly make more sense so, offer that too.
    """
    if looks_like_ours(tables):
        return expected
    others = _found_layouts(expected.data, expected.layouts[0].program)
    found = expected._replace(layouts=() if others.is_partial else others.layouts)
    is_packed = is_surely_packed(_times_in(tables))
    rivals = [
        layout
        for layout, theirs in zip(found.layouts, found.tables(), strict=True)
        if looks_like_play(theirs)
        and (is_packed or cost_of(theirs) + 2 * margin_for(theirs) < cost_of(tables))
    ]
    if not rivals:
        return expected
    return Readings(
        expected.name,
        expected.data,
        (*rivals[: MOST_READINGS - 1], *expected.layouts),
        certain=False,
        worked_out=True,
    )


def _classic_size(data: bytes, program: str) -> int | None:
    known = catalogue.identify(data)
    records = TABLE_SIZE * len(own_layout(program).games)
    return known.size if known and known.program == program and known.size == known.record * records else None


def is_classic(data: bytes, program: str) -> bool:
    """Return whether it has a size whose layout can be worked out."""
    return _classic_size(data, program) is not None


def _found_layouts(data: bytes, program: str) -> FoundLayouts:
    size = _classic_size(data, program)
    return work_out(data[:size], program) if size else FoundLayouts()


def layout_in(name: str, data: bytes, program: str, choice: int | None = None) -> BstLayout:
    """Return the layout that a layout file describes, or that a .BST has."""
    try:
        return parse_layout(data, name, program)
    except FileError:
        if not name.upper().endswith(".BST") and catalogue.identify(data) is None:
            raise
    return readings_of(data, name, program).settled(choice)
