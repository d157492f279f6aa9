"""The player's own .BST file."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from programs.files import bst, catalogue
from programs.files.disk import FileError, read_file
from programs.files.export import export
from programs.files.folder import Folder
from programs.files.layout import BstLayout, own_layout
from programs.files.scores import Entry, Merger, ScoreTable, Tables, merge, place_of, ranked
from programs.games.menus import GAMES


class Import(NamedTuple):
    mergers: dict[str, Merger]
    kept_as: str | None

    def report(self) -> list[str]:
        """A summary, and then a line for each entry that came or went."""
        added = sum(len(merger.added) for merger in self.mergers.values())
        pushed_out = sum(len(merger.pushed_out) for merger in self.mergers.values())
        if not added:
            return ["Nothing was added: the file has no new entry that makes a table."]
        lines = [f"Added {added} {'entry' if added == 1 else 'entries'}, which pushed out {pushed_out}."]
        if self.kept_as:
            lines.append(f"The old tables are kept as {self.kept_as}.")
        for game, merger in self.mergers.items():
            for verb, entries in (("added", merger.added), ("pushed out", merger.pushed_out)):
                lines += [
                    f"{GAMES[game].title}: {verb} {e.name or '(no name)'}, score {e.score}" for e in entries
                ]
        return lines


class ScoreFile:
    """Every method may raise FileError, and then has changed nothing."""

    def __init__(self, folder: Folder, program: str) -> None:
        self._folder = folder
        self._program = program
        self.name = f"{program}.BST"

    @property
    def layout(self) -> BstLayout:
        return own_layout(self._program)

    def tables(self) -> Tables:
        data = self._folder.read(self.name)
        return (
            dict.fromkeys(self.layout.games, ()) if data is None else bst.decode(self.layout, data, self.name)
        )

    def restore(self) -> None:
        """Bring back a deleted file, as tables of 9s."""
        if self._folder.read(self.name) is None:
            with self._folder.locked():
                self._write(self.tables())

    def qualifies(self, game: str, entry: Entry) -> bool:
        return place_of(game, self.tables()[game], bst.as_stored(self.layout, entry)) is not None

    def record(self, game: str, entry: Entry) -> tuple[ScoreTable, int | None]:
        """The table afterwards, and the entry's place in it. Another process may have taken that place."""
        entry = bst.as_stored(self.layout, entry)
        with self._folder.locked():
            tables = self.tables()
            place = place_of(game, tables[game], entry)
            tables[game] = ranked(game, (*tables[game], entry))
            self._write(tables)
        return tables[game], place

    def reset(self, game: str) -> str | None:
        """Empty one table, and any that can't be read. Returns the name under which the old file is kept."""
        with self._folder.locked():
            tables = self._readable_tables()
            kept_as = self._folder.keep_copy(self.name)
            self._write({**tables, game: ()})
        return kept_as

    def import_from(self, path: Path, layout: BstLayout | None = None) -> Import:
        data = read_file(path)
        if path.suffix.lower() in (".csv", ".json"):
            raise FileError(f"{path.name} is no .BST, and only those can be imported; export one instead")
        try:
            theirs = bst.decode(layout or self.layout, data, path.name)
        except FileError as error:
            raise FileError(f"{error}. Nothing was changed; see --inspect and --layout") from error
        with self._folder.locked():
            try:
                ours = self.tables()
            except FileError as error:
                raise FileError(f"Your own {error}. Reset a table on the BST screen first") from error
            mergers = {
                game: merge(game, ours[game], tuple(bst.as_stored(self.layout, entry) for entry in table))
                for game, table in theirs.items()
            }
            if not any(merger.added for merger in mergers.values()):
                return Import(mergers, None)
            kept_as = self._folder.keep_copy(self.name)
            self._write(ours | {game: merger.table for game, merger in mergers.items()})
        return Import(mergers, kept_as)

    def export_to(self, path: Path, layout: BstLayout | None = None, force: bool = False) -> int:
        """Returns how many entries were written."""
        if self._folder.holds(self.name, path):
            raise FileError(f"{path.name} is where your tables are kept; export them under another name")
        layout = layout or self.layout
        tables = {game: table for game, table in self.tables().items() if game in layout.games}
        export(tables, layout, path, force)
        return sum(map(len, tables.values()))

    def _readable_tables(self) -> Tables:
        tables = {}
        with suppress(FileError):
            data = self._folder.read(self.name) or b""
            # In a file that was cut short, the first tables are still whole.
            if catalogue.has_size(data, self.layout.size) or not catalogue.identify(data):
                for game in self.layout.games:
                    with suppress(ValueError):
                        tables[game] = bst.decode_table(self.layout, data, game)
        return tables

    def _write(self, tables: Tables) -> None:
        self._folder.write(self.name, bst.encode(self.layout, tables))
