"""The player's own .BST file, in our layout or in the one that it came with."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from programs.files.scores.bst import codec
from programs.files.scores.bst.layout import BstLayout
from programs.files.scores.bst.layout_file import layout_lines, own_layout, parse_layout
from programs.files.scores.classic import catalogue
from programs.files.scores.classic.readings import Undecided, raises_no_doubt, readings_of
from programs.files.scores.export import export
from programs.files.store.disk import FileError
from programs.files.store.folder import Folder
from programs.games.menus import GAMES
from programs.records.scores import Entry, Merger, ScoreTable, Tables, merge, place_of, ranked


class _Contents(NamedTuple):
    layout: BstLayout
    data: bytes
    tables: Tables


class Import(NamedTuple):
    mergers: dict[str, Merger]
    kept_as: str | None

    def report(self, listed: int = 0) -> list[str]:
        """A summary, and a line for each entry that came or went, unless all that were `listed` came."""
        added = sum(len(merger.added) for merger in self.mergers.values())
        pushed_out = sum(len(merger.pushed_out) for merger in self.mergers.values())
        if not added:
            return ["Nothing was added: the file has no new entry that makes a table."]
        lines = [f"Added {added} {'entry' if added == 1 else 'entries'}, which pushed out {pushed_out}."]
        if self.kept_as:
            lines.append(f"The old tables are kept as {self.kept_as}.")
        for game, merger in self.mergers.items():
            for verb, entries in (
                ("added", merger.added if added != listed else ()),
                ("pushed out", merger.pushed_out),
            ):
                lines += [
                    f"{GAMES[game].title}: {verb} {e.name or '(no name)'}, score {e.score}" for e in entries
                ]
        return lines


class ScoreFile:
    """Every method may raise FileError, and then has changed no table."""

    def __init__(self, folder: Folder, program: str) -> None:
        self._folder = folder
        self._program = program
        self.name = f"{program}.BST"
        self._layout_name = f"{program}.LAY"

    @property
    def dated(self) -> bool:
        return own_layout(self._program).dated

    @property
    def name_room(self) -> int:
        return own_layout(self._program).fields["name"].room

    def tables(self) -> Tables:
        return self._read().tables

    def is_worked_out(self) -> bool:
        """Whether the tables rest on a layout that was found by evidence, and has not been remembered yet."""
        return self._read().layout != (self._remembered() or own_layout(self._program))

    def choose_reading(self, choice: int) -> None:
        """Settle which of its readings the file has, for good."""
        with self._folder.locked():
            if (data := self._folder.read(self.name)) is not None:
                readings = readings_of(data, self.name, self._program, self._remembered())
                if not readings.certain:
                    layout = readings.settled(choice)
                    with self._folder.keeping_copy(self.name):
                        self._remember(layout)

    def restore(self) -> None:
        """Bring back a deleted file, as tables of 9s."""
        if self._folder.read(self.name) is None:
            with self._folder.locked():
                self._write(self._read(), {})

    def qualifies(self, game: str, entry: Entry) -> bool:
        try:
            layout, _, tables = self._read()
        except Undecided as error:
            raise FileError(f"{error}; choose one on the BST screen") from error
        return place_of(game, tables[game], codec.as_stored(layout, entry)) is not None

    def count(self, game: str, entry: Entry) -> int:
        """How many entries just like it the table has."""
        layout, _, tables = self._read()
        return tables[game].count(codec.as_stored(layout, entry))

    def record(self, game: str, entry: Entry) -> tuple[ScoreTable, int | None]:
        """The table afterwards, and the entry's place in it. Another process may have taken that place."""
        with self._folder.locked():
            contents = self._read()
            entry, before = codec.as_stored(contents.layout, entry), contents.tables[game]
            table = ranked(game, (*before, entry))
            self._write(contents, {game: table})
        return table, place_of(game, before, entry)

    def reset(self, game: str) -> str | None:
        """Empty one table, and any that can't be read. Returns the name under which the old file is kept."""
        with self._folder.locked():
            try:
                contents = self._read()
            except FileError:
                contents = self._salvaged()
            return self._write(contents, {game: ()}, keep_copy=True)

    def merge(self, theirs: Tables) -> Import:
        with self._folder.locked():
            try:
                ours = self._read()
            except Undecided as error:
                raise FileError(f"Your own {error}. Choose one on the BST screen first") from error
            except FileError as error:
                raise FileError(f"Your own {error}. Reset a table on the BST screen first") from error
            mergers = {
                game: merge(game, ours.tables[game], tuple(codec.as_stored(ours.layout, e) for e in table))
                for game, table in theirs.items()
            }
            changed = {game: merger.table for game, merger in mergers.items() if merger.added}
            return Import(mergers, self._write(ours, changed, keep_copy=True) if changed else None)

    def export_to(self, path: Path, layout: BstLayout | None = None, force: bool = False) -> int:
        """Returns how many entries were written."""
        if self._folder.holds(self.name, path):
            raise FileError(f"{path.name} is where your tables are kept; export them under another name")
        layout = layout or own_layout(self._program)
        tables = {game: table for game, table in self.tables().items() if game in layout.games}
        export(tables, layout, path, force)
        return sum(map(len, tables.values()))

    def _remembered(self) -> BstLayout | None:
        data = self._folder.read(self._layout_name)
        if data is None:
            return None
        layout = parse_layout(data, self._layout_name, self._program)
        if missing := set(own_layout(self._program).games).difference(layout.games):
            raise FileError(f"{self._layout_name} leaves out {min(missing)}")
        return layout

    def _remember(self, layout: BstLayout) -> None:
        lines = [
            f"# The layout of {self.name}. Without this file it is worked out anew.",
            *layout_lines(layout),
        ]
        with self._folder.keeping_copy(self._layout_name):
            self._folder.write(self._layout_name, "".join(line + "\n" for line in lines).encode())

    def _read(self) -> _Contents:
        data, remembered = self._folder.read(self.name), self._remembered()
        if data is None:
            layout = remembered or own_layout(self._program)
            data = codec.encode(layout, {})
        else:
            layout = readings_of(data, self.name, self._program, remembered).settled()
        return _Contents(layout, data, codec.decode(layout, data, self.name))

    def _salvaged(self) -> _Contents:
        """A new file, with each table of a damaged one that is whole."""
        layout, tables = own_layout(self._program), {}
        with suppress(FileError):
            layout = self._remembered() or layout
        with suppress(FileError):
            data = self._folder.read(self.name) or b""
            # In a file that was cut short, the first tables are still whole.
            if catalogue.has_size(data, layout.size) or not catalogue.identify(data):
                for game in layout.games[: len(data) * len(layout.games) // layout.size]:
                    with suppress(ValueError):
                        tables[game] = codec.decode_table(layout, data, game)
        return _Contents(layout, codec.encode(layout, tables), tables)

    def _write(self, old: _Contents, changed: Tables, keep_copy: bool = False) -> str | None:
        """A file of another program is always copied before its first change. Returns the copy's name."""
        is_new_layout = True
        with suppress(FileError):
            is_new_layout = old.layout != (self._remembered() or own_layout(self._program))
        # A file is copied only until its layout is remembered, so that copy stays even if the write fails.
        with self._folder.keeping_copy(self.name, wanted=is_new_layout) as first_copy:
            if is_new_layout:
                self._remember(old.layout)
        with self._folder.keeping_copy(self.name, wanted=keep_copy and not first_copy) as kept_as:
            self._folder.write(self.name, codec.with_tables(old.layout, old.data, changed))
        # Odd results of our own must not make the file look like another program's.
        with suppress(FileError):
            if not raises_no_doubt({**old.tables, **changed}) and not self._remembered():
                self._remember(old.layout)
        return first_copy or kept_as
