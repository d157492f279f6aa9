"""A .BST cut into columns, which the player names and adjusts until they make a layout."""

from collections.abc import Iterator
from contextlib import suppress
from math import log
from typing import NamedTuple

from programs.cards.tally import clock_text
from programs.files.scores.bst import codec
from programs.files.scores.bst.dates import is_possible_date
from programs.files.scores.bst.fields import CLOCKS, Field
from programs.files.scores.bst.layout import FIRST_COUNTS, BstLayout
from programs.files.scores.bst.layout_file import own_layout, ways_to_store
from programs.files.scores.bst.times import PER_SECOND
from programs.files.scores.classic.evidence.counts import counts_in, hides_nothing
from programs.files.scores.classic.evidence.likelihood import field_cost, impossible_counts
from programs.files.scores.classic.evidence.orders import orders_for
from programs.files.scores.classic.sheet import Sheet
from programs.games.menus import GAMES
from programs.records.columns import ROLE_NAMES, Column, ColumnTable, Role
from vga import from_cp437

_LARGEST_LIKELY_COUNT = 9999
_ROLES_OF_FIELDS = {"cheats_or_piles": Role.CHEATS, **{str(role): role for role in Role}}


class _Cut(NamedTuple):
    field: Field
    """Its kind is empty if its bytes can't be read in any way."""
    role: Role = Role.NOTHING


class Columns:
    def __init__(self, sheet: Sheet, start: BstLayout) -> None:
        """The columns start as the fields of a reading, with whatever lies between them cut by guess."""
        self._sheet, self._order = sheet, start._replace(unused=sheet.unused)
        self._records = [sheet.records[index] for index in sheet.used]
        self._cuts: list[_Cut] = []
        named = sorted(_Cut(field, _ROLES_OF_FIELDS[name]) for name, field in start.fields.items())
        for cut in (*named, None):
            self._cuts += self._guessed_cuts(
                self._cuts[-1].field.end if self._cuts else 0, cut.field.at if cut else start.record
            )
            self._cuts += [cut] if cut else []

    def name(self, index: int, role: Role) -> None:
        """The column that had this role gives it up."""
        self._cuts = [cut._replace(role=Role.NOTHING) if cut.role is role else cut for cut in self._cuts]
        cut = self._cuts[index]._replace(role=role)
        # Nobody can tell a time's unit from its bare figures, so the likeliest is taken.
        is_kept = role is not Role.SECONDS and cut in self._ways(cut, are_distinct=False)
        self._cuts[index] = cut if is_kept else self._read_afresh(cut)

    def read_another_way(self, index: int) -> None:
        cut = self._cuts[index]
        ways, now = self._ways(cut), self._cells(cut)
        at = next((at for at, way in enumerate(ways) if self._cells(way) == now), -1)
        self._cuts[index] = ways[(at + 1) % len(ways)] if ways else cut

    def move_edge(self, index: int, step: int) -> None:
        """Move a column's right edge by one. A neighbour that has a role is never made wider by that."""
        cut, neighbour = self._cuts[index], next(iter(self._cuts[index + 1 :]), None)
        at, edge = cut.field.at, cut.field.end + step
        if not at < edge <= self._order.record:
            return
        takes_part = neighbour is not None and (step > 0 or neighbour.role is Role.NOTHING)
        other = neighbour if neighbour and takes_part else _Cut(Field(cut.field.end, 0, ""))
        both = (
            cut._replace(field=cut.field._replace(width=edge - at)),
            other._replace(field=other.field._replace(at=edge, width=other.field.end - edge)),
        )
        self._cuts[index : index + 1 + takes_part] = [
            self._read_afresh(each) for each in both if each.field.width
        ]

    def reorder_games(self) -> None:
        orders = [(order.games, order.by_place) for order, _ in orders_for(own_layout(self._order.program))]
        now = self._order.games, self._order.by_place
        games, by_place = orders[(orders.index(now) + 1) % len(orders) if now in orders else 0]
        self._order = self._order._replace(games=games, by_place=by_place)

    @property
    def layout(self) -> BstLayout:
        fields = {str(cut.role): cut.field for cut in self._cuts if cut.role is not Role.NOTHING}
        return self._order._replace(fields=fields)

    def table(self) -> ColumnTable:
        games = self._sheet.games_by(self._order)
        places = [self._sheet.used.index(index) for index in games]
        columns = ((cut.role, self._cells(cut)) for cut in self._cuts)
        shown = tuple(Column(role, tuple(cells[place] for place in places)) for role, cells in columns)
        has = {*own_layout(self._order.program).fields, "nothing"}
        roles = tuple(
            role for role in Role if role in has or (role in FIRST_COUNTS and "cheats_or_piles" in has)
        )
        return ColumnTable(tuple(games.values()), shown, roles, next(self._problems(), ""))

    def _problems(self) -> Iterator[str]:
        fields = self.layout.fields
        for role in (Role.NAME, Role.SCORE):
            if role not in fields:
                yield f"Say which column is the {ROLE_NAMES[role]}"
        for number, cut in enumerate(self._cuts, 1):
            if cut.role is not Role.NOTHING and not cut.field.kind:
                yield f"Column {number} can't be read as the {ROLE_NAMES[cut.role]}. Try moving its edge"
        games = self._sheet.games_by(self._order)
        scores = [fields["score"].read_number(self._sheet.records[index]) for index in games]
        for game, score in impossible_counts("score", list(games.values()), scores):
            yield f"{GAMES[game].title} has no score of {score}, so that is not the Score"
        if not self._sheet.is_read_by(self.layout):
            yield "These columns can't tell the entries from the free places. Look at the Name again"

    def _guessed_cuts(self, at: int, end: int) -> Iterator[_Cut]:
        if at >= end:
            return
        likely = [
            each
            for each in counts_in(self._records)
            if max(each.numbers) <= _LARGEST_LIKELY_COUNT or each.field.notation in CLOCKS
        ]
        while at < end:
            fields = (
                each.field
                for each in likely
                if each.field.at == at and each.field.end <= end and not each.cost
            )
            fields = (field for field in fields if hides_nothing(field, self._records))
            # Two small whole numbers side by side can look like one wide one.
            fitting = (
                field for field in fields if field.width <= 2 or field.kind not in ("integer", "unsigned")
            )
            field = max(fitting, key=lambda each: each.width, default=Field(at, 1, "unsigned"))
            yield _Cut(field)
            at = field.end

    def _read_afresh(self, cut: _Cut) -> _Cut:
        """Take the first way of reading that works, if any does."""
        return next(iter(self._ways(cut)), cut._replace(field=cut.field._replace(kind="", form="")))

    def _ways(self, cut: _Cut, are_distinct: bool = True) -> list[_Cut]:
        name = "seconds" if cut.role is Role.NOTHING else str(cut.role)
        ways: dict[object, _Cut] = {}
        for field in ways_to_store(name, cut.field.at, cut.field.width):
            if cut.role is Role.NOTHING and field.form:
                continue
            try:
                cells = tuple(self._read(way := _Cut(field, cut.role), record) for record in self._records)
            except ValueError:
                continue
            ways.setdefault(cells if are_distinct else field, way)
        found = list(ways.values())
        return sorted(found, key=self._cost_as_times) if cut.role is Role.SECONDS else found

    def _cost_as_times(self, cut: _Cut) -> float:
        fields = {**self.layout.fields, "seconds": cut.field}
        layout, known = self._order._replace(fields=fields), {}
        for name in fields.keys() & {"seconds", "moves"}:
            with suppress(ValueError):
                known[name] = [
                    max(0, int(codec.read_field(layout, name, record))) for record in self._records
                ]
        # A unit that rounds the times hides their differences, which is no reason to prefer it.
        return field_cost("seconds", (), known) + len(self._records) * log(PER_SECOND.get(cut.field.form, 1))

    def _cells(self, cut: _Cut) -> tuple[str, ...]:
        field = cut.field
        try:
            return tuple(self._read(cut, record) for record in self._records)
        except ValueError:
            return tuple(
                from_cp437(record[field.at : field.end].replace(b"\0", b".")) for record in self._records
            )

    def _read(self, cut: _Cut, record: bytes) -> str:
        if not cut.field.kind:
            raise ValueError("it has no way of reading")
        is_time = cut.role is Role.SECONDS or (cut.role is Role.NOTHING and cut.field.notation in CLOCKS)
        name = "seconds" if is_time else "score" if cut.role is Role.NOTHING else str(cut.role)
        value = codec.read_field(self._order._replace(fields={name: cut.field}), name, record)
        if isinstance(value, int) and value < 0 and name != "score":
            raise ValueError("it is below zero")
        if name == "date" and value and not is_possible_date(str(value)):
            raise ValueError("it is no date")
        return clock_text(int(value)) if is_time else str(value)
