"""Opens a journal's SQLite file, and makes sure that it is sound, ours and up to date before it is used."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cached_property

from programs.files.journal.release_1.files import OLD_ENDINGS, checksum, take_in
from programs.files.journal.upgrading import APPLICATION_ID, FORMAT, bring_up_to_date
from programs.files.store.disk import Damaged, FileError, TooNew
from programs.files.store.folder import Folder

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
        try:
            with ExitStack() as stack:
                if writes:  # The lock keeps the file from being deleted or replaced in the middle of a write.
                    stack.enter_context(self._folder.locked())
                database = self._opened(stack, writes)
                with database:
                    self._begin_writing(database) if writes else database.execute("BEGIN")
                    yield database
        except (sqlite3.Error, LookupError, TypeError, ValueError, OverflowError) as error:
            # SQLite keeps no checksums, so a row that makes no sense may be the only sign of damage.
            if cause := _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
                raise FileError(f"Cannot {'write' if writes else 'use'} {self.name}: {cause}") from error
            raise Damaged(f"{self.name} is damaged") from error

    def _opened(self, stack: ExitStack, writes: bool) -> sqlite3.Connection:
        """A journal that is behind, and can't be written, is brought up to date in a copy for reading."""
        database = None
        if writes or self._old_files or self._folder.has(self.name):
            try:
                database = stack.enter_context(self._folder.database(self.name))
                if self._is_behind(database) or self._not_taken_in(database):
                    self._folder.check_writable(self.name)
                    self.check(database)
                    self._set_up(database)
                return database
            except (FileError, sqlite3.OperationalError) as error:
                if (
                    writes
                    or isinstance(error, Damaged | TooNew)
                    or (not database and self._folder.has(self.name))
                ):
                    raise
        copy = stack.enter_context(closing(sqlite3.connect(":memory:", isolation_level=None)))
        if database:
            # If the file is locked, this read fails, where a backup would wait for ever.
            self._is_behind(database)
            database.backup(copy)
        self._set_up(copy)
        return copy

    @cached_property
    def _old_files(self) -> dict[str, bytes]:
        files = {}
        for name in self._old_names:
            try:
                if (data := self._folder.read(name)) is not None:
                    files[name] = data
            except FileError as error:
                self.unreadable_old_files[name] = error
        return files

    def _not_taken_in(self, database: sqlite3.Connection) -> list[str]:
        taken = dict(database.execute("SELECT name, checksum FROM old_files")) if self._old_files else {}
        return [name for name, data in self._old_files.items() if taken.get(name) != checksum(data)]

    def _is_behind(self, database: sqlite3.Connection) -> bool:
        """Return whether the journal is blank or has an earlier format.

        Raises FileError if the file is not our journal.
        """
        query = (
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        )
        owner, version, tables = database.execute(query).fetchone()
        if owner == APPLICATION_ID and version > FORMAT:
            raise TooNew(self.name)
        if not (owner == APPLICATION_ID and version > 0) and (owner or version or tables):
            raise Damaged(f"{self.name} is damaged")
        return bool(version < FORMAT)

    def _set_up(self, database: sqlite3.Connection) -> None:
        """Everything is looked at again under the lock, since another program may have got there first."""
        with database:
            database.execute("BEGIN IMMEDIATE")
            if is_behind := self._is_behind(database):
                bring_up_to_date(database)
            for name in list(self._old_files) if is_behind else self._not_taken_in(database):
                try:
                    take_in(database, name, self._old_files[name])
                except FileError as error:
                    self.unreadable_old_files[name] = error
                    del self._old_files[name]

    def _begin_writing(self, database: sqlite3.Connection) -> None:
        self._folder.check_writable(self.name)
        database.execute("BEGIN IMMEDIATE")
        self.check(database)

    def check(self, database: sqlite3.Connection) -> None:
        """Look at every page, once a run. A write touches few, and would not notice damage in the others."""
        if not self._is_checked and database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise Damaged(f"{self.name} is damaged")
        self._is_checked = True
