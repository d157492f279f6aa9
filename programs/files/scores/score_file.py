"""The player's own .BST file, in our layout or in the one that it came with."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from programs.files.scores.bst import codec
from programs.files.scores.bst.layout import BstLayout
from programs.files.scores.bst.layout_file import layout_lines, own_layout, parse_layout
from programs.files.scores.classic import catalogue
from programs.files.scores.classic.readings import Undecided, looks_like_ours, readings_of
from programs.files.store.disk import FileError
from programs.files.store.folder import Folder
from programs.records.scores import Entry, Merger, ScoreTable, Tables, merge, place_of, ranked, without


class _Contents(NamedTuple):
    layout: BstLayout
    data: bytes
    tables: Tables


class Merged(NamedTuple):
    mergers: dict[str, Merger]
    kept_as: str | None
    voided: int
    """How many of our own entries were void, and have been taken out."""


class ScoreFile:
    """Every method may raise FileError, and then has changed no table."""

    def __init__(self, folder: Folder, program: str) -> None:
        self._folder = folder
        self._program = program
        self.name = f"{program}.BST"
        self._layout_name = f"{program}.LAY"

    @property
    def name_room(self) -> int:
        return own_layout(self._program).fields["name"].room

    def tables(self) -> Tables:
        return self._read().tables

    def is_worked_out(self) -> bool:
        """Return whether the tables rest on a layout that was worked out, and is not yet remembered."""
        return self._read().layout != (self._remembered() or own_layout(self._program))

    def choose_reading(self, choice: int) -> None:
        if (data := self._folder.read(self.name)) is not None:
            readings = readings_of(data, self.name, self._program, self._remembered())
            if not readings.certain:
                self.settle_layout(data, readings.settled(choice))

    def settle_layout(self, data: bytes, layout: BstLayout) -> None:
        """Remember the layout for good, unless the file has changed since it held this `data`."""
        with self._folder.locked():
            if self._folder.read(self.name) == data:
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
            raise FileError(f"{error}; look at the Best Scores to choose one") from error
        return place_of(game, tables[game], codec.as_stored(layout, entry)) is not None

    def count(self, game: str, entry: Entry) -> int:
        """Return how many entries just like this one the table has."""
        layout, _, tables = self._read()
        return tables[game].count(codec.as_stored(layout, entry))

    def record(
        self, game: str, entry: Entry, replaced: Iterable[Entry] = ()
    ) -> tuple[ScoreTable, int | None]:
        """Return the new table, and the entry's place in it unless another program has just taken that."""
        with self._folder.locked():
            contents = self._read()
            entry, gone = (
                codec.as_stored(contents.layout, entry),
                [codec.as_stored(contents.layout, e) for e in replaced],
            )
            before = without(contents.tables[game], gone)
            table = ranked(game, (*before, entry))
            self._write(contents, {game: table})
        return table, place_of(game, before, entry)

    def reset(self, game: str) -> str | None:
        """Empty one table, and any that can't be read. Return the name under which the old file is kept."""
        with self._folder.locked():
            try:
                contents = self._read()
            except FileError:
                contents = self._salvaged()
            return self._write(contents, {game: ()}, keep_copy=True)

    def merge(self, theirs: Tables, void: Tables | None = None) -> Merged:
        """Add the entries of `theirs` that are new. Any in `void` go, from both sides."""
        with self._folder.locked():
            try:
                ours = self._read()
            except Undecided as error:
                raise FileError(f"Your own {error}. Look at the Best Scores first, to choose one") from error
            except FileError as error:
                raise FileError(f"Your own {error}. Reset a table of the Best Scores first") from error
            mergers, voided = {}, 0
            for game, mine in ours.tables.items():
                new, gone = (
                    [codec.as_stored(ours.layout, e) for e in t.get(game, ())] for t in (theirs, void or {})
                )
                voided += len(mine) - len(valid := without(mine, gone))
                mergers[game] = merge(game, valid, without(tuple(new), gone))
            changed = {game: m.table for game, m in mergers.items() if m.table != ours.tables[game]}
            return Merged(mergers, self._write(ours, changed, keep_copy=True) if changed else None, voided)

    def undo(self, done: Merged) -> None:
        """Take out what an import added, and put back what it pushed out. Scores made since then stay."""
        with self._folder.locked():
            ours = self._read()
            tables = {
                g: ranked(g, (*without(ours.tables[g], m.added), *m.pushed_out))
                for g, m in done.mergers.items()
            }
            self._write(ours, tables)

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
        """Return a new file, with each table of a damaged one that is whole."""
        layout, tables = own_layout(self._program), {}
        with suppress(FileError):
            layout = self._remembered() or layout
        with suppress(FileError):
            data = self._folder.read(self.name) or b""
            # In a file that was cut short, the first tables are still whole.
            if catalogue.has_size(data, layout.size) or not catalogue.identify(data):
                for game in (game for game in layout.games if layout.spans_of(game)[-1].stop <= len(data)):
                    with suppress(ValueError):
                        tables[game] = codec.decode_table(layout, data, game)
        return _Contents(layout, codec.encode(layout, tables), tables)

    def _write(self, old: _Contents, changed: Tables, keep_copy: bool = False) -> str | None:
        """A file of another program is always copied before its first change. Return the copy's name."""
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
            if not looks_like_ours({**old.tables, **changed}) and not self._remembered():
                self._remember(old.layout)
        return first_copy or kept_as


class _LaterScoreFile(ScoreFile):
    """The table of a game that 1993 did not have.

    It has a file of its own, so that every .BST keeps its size.
    """

    def __init__(self, folder: Folder, program: str, game: str) -> None:
        super().__init__(folder, program)
        self.name, self._layout = f"{game.upper()}.BST", own_layout(program)._replace(games=(game,))

    def is_worked_out(self) -> bool:
        return False

    def _read(self) -> _Contents:
        data = self._folder.read(self.name) or codec.encode(self._layout, {})
        return _Contents(self._layout, data, codec.decode(self._layout, data, self.name))

    def _salvaged(self) -> _Contents:
        return _Contents(self._layout, codec.encode(self._layout, {}), {})

    def _write(self, old: _Contents, changed: Tables, keep_copy: bool = False) -> str | None:
        with self._folder.keeping_copy(self.name, wanted=keep_copy) as kept_as:
            self._folder.write(self.name, codec.with_tables(old.layout, old.data, changed))
        return kept_as


def score_file(folder: Folder, program: str, game: str | None = None) -> ScoreFile:
    """Return the file that has the game's table. The programs' own layouts list only the games of 1993."""
    if game is None or game in own_layout(program).games:
        return ScoreFile(folder, program)
    return _LaterScoreFile(folder, program, game)
