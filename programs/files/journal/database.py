"""Opens a journal's SQLite file, and makes sure that it is sound, ours and up to date before it is used."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path

from programs.files.journal.old_files import OLD_ENDINGS, checksum, take_in
from programs.files.store.disk import Damaged, FileError, TooNew
from programs.files.store.folder import Folder

FORMAT = 3
_UPGRADES = {
    2: (
        "ALTER TABLE verdicts ADD habits TEXT NOT NULL DEFAULT '{}'",
        "ALTER TABLE verdicts ADD coach INTEGER NOT NULL DEFAULT 1",
        "ALTER TABLE puzzles ADD is_mistake INTEGER NOT NULL DEFAULT 1",
        "ALTER TABLE puzzles ADD is_by_score INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE puzzles ADD coach INTEGER NOT NULL DEFAULT 1",
    )
}
"""What a journal of each earlier format needs, apart from the tables that it lacks."""
_APPLICATION_ID = int.from_bytes(b"PT93")
_CAUSES = {
    sqlite3.SQLITE_FULL: "No space left on device",
    sqlite3.SQLITE_BUSY: "another program keeps it locked",
    sqlite3.SQLITE_READONLY: "it is read-only",
    sqlite3.SQLITE_CANTOPEN: "it cannot be opened",
    sqlite3.SQLITE_IOERR: "the disk is full, or has failed",
}


class Database:
    def __init__(self, folder: Folder, program: str) -> None:
        self._folder = folder
        self.name = f"{program}.JNL"
        self._old_names = [f"{program}.{ending}" for ending in OLD_ENDINGS]
        self._is_checked = False
        self.unreadable_old_files: dict[str, FileError] = {}

    @contextmanager
    def transaction(self, writes: bool = False) -> Iterator[sqlite3.Connection]:
        """Open a transaction, in which every failure becomes a FileError.

        Reading creates no journal, unless there are old files to take in.
        """
        self.unreadable_old_files = {}
        old_files = dict(self._old_files())
        try:
            if not (writes or old_files or self._folder.has(self.name)):
                with closing(sqlite3.connect(":memory:")) as empty:
                    _create(empty)
                    yield empty
                return
            # The folder's lock keeps the file from being deleted or replaced in the middle of a write.
            with (
                self._folder.locked() if writes else nullcontext(),
                self._folder.database(self.name) as database,
            ):
                if self._is_behind(database) or _not_taken_in(database, old_files):
                    self._set_up(database, old_files)
                with database:
                    self._begin_writing(database) if writes else database.execute("BEGIN")
                    yield database
        except (sqlite3.Error, LookupError, TypeError, ValueError, OverflowError) as error:
            # SQLite keeps no checksums, so a row that makes no sense may be the only sign of damage.
            if cause := _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
                raise FileError(f"Cannot {'write' if writes else 'use'} {self.name}: {cause}") from error
            raise Damaged(f"{self.name} is damaged") from error

    def _old_files(self) -> Iterator[tuple[str, bytes]]:
        for name in self._old_names:
            try:
                if (data := self._folder.read(name)) is not None:
                    yield name, data
            except FileError as error:
                self.unreadable_old_files[name] = error

    def _is_behind(self, database: sqlite3.Connection) -> bool:
        """Return whether the journal is blank or has an earlier format.

        Raises FileError if the file is not our journal.
        """
        query = (
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        )
        owner, version, tables = database.execute(query).fetchone()
        if owner == _APPLICATION_ID and version > FORMAT:
            raise TooNew(self.name)
        if not (owner == _APPLICATION_ID and version > 0) and (owner or version or tables):
            raise Damaged(f"{self.name} is damaged")
        return bool(version < FORMAT)

    def _set_up(self, database: sqlite3.Connection, old_files: dict[str, bytes]) -> None:
        """Everything is looked at again under the lock, since another program may have got there first."""
        with database:
            self._begin_writing(database)
            if self._is_behind(database):
                _create(database)
            for name in _not_taken_in(database, old_files):
                try:
                    take_in(database, name, old_files[name])
                except FileError as error:
                    self.unreadable_old_files[name] = error

    def _begin_writing(self, database: sqlite3.Connection) -> None:
        self._folder.check_writable(self.name)
        # A result's own file is deleted once this commits, so the commit must survive a power cut.
        database.executescript("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; BEGIN IMMEDIATE")
        self.check(database)

    def check(self, database: sqlite3.Connection) -> None:
        """Look at every page, once a run. A write touches few, and would not notice damage in the others."""
        if not self._is_checked and database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise Damaged(f"{self.name} is damaged")
        self._is_checked = True


def _create(database: sqlite3.Connection) -> None:
    """Create the missing tables, and upgrade the others.

    `executescript` is avoided, because it would commit the transaction.
    """
    schema = Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")
    marks = f"PRAGMA application_id = {_APPLICATION_ID}", f"PRAGMA user_version = {FORMAT}"
    (version,) = database.execute("PRAGMA user_version").fetchone()
    for statement in (*schema.split(";\n"), *_UPGRADES.get(version, ()), *marks):
        database.execute(statement)


def _not_taken_in(database: sqlite3.Connection, old_files: dict[str, bytes]) -> list[str]:
    taken = dict(database.execute("SELECT name, checksum FROM old_files"))
    return [name for name, data in old_files.items() if taken.get(name) != checksum(data)]
