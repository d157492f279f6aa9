"""Merges one program's files from another data folder into ours.

All is read and checked before anything is changed. Each change can be repeated, so a merge that is cut off is
mended by doing it again.
"""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from programs.files.journal.checking import check_rows
from programs.files.journal.database import Database
from programs.files.journal.merging import Added, Ending, endings_of, unite, void_entries
from programs.files.journal.release_1.balances import doubtful_pairs, link
from programs.files.journal.rows import HowEnded, entries_in, is_entry_of
from programs.files.options.preferences import add_lessons, load_preferences, save_preferences
from programs.files.options.settings import has_settings, load_settings, replace_settings
from programs.files.saves.format import Saved
from programs.files.saves.names import SaveName, new_name
from programs.files.saves.saved_games import SavedGames
from programs.files.scores.classic.readings import Undecided
from programs.files.scores.score_file import score_file
from programs.files.store.disk import FileError, TooNew
from programs.files.store.folder import Folder, MemoryFolder
from programs.games.menus import GAMES_OF, MENUS
from programs.records.scores import Tables
from programs.records.settings import Preferences, Settings

_HAS_ANYTHING = "SELECT 1 FROM games UNION ALL SELECT 1 FROM help UNION ALL SELECT 1 FROM balances"
_OF_THIS_MACHINE = ("window_width", "window_height", "fullscreen")


class Restored(NamedTuple):
    entries: int
    voided: int
    journal: Added
    unfinished: int
    waiting: int
    """How many games have ended and still wait for a name."""
    took_settings: bool
    kept_as: list[str]


class Restoration:
    def __init__(self, source: Folder, folder: Folder, program: str) -> None:
        """Raises FileError if the source is from a later release, or our own files can't take it."""
        self._source, self._folder, self.program = source, folder, program
        self.left_out: list[FileError] = []
        """Why each file that can't be used is left out."""
        self.has_classic_scores = False
        """The source's .BST is in another layout, which the player must be shown first."""
        self._tables: Tables = {}
        self._journal: Database | None = None
        self.doubtful_totals: list[tuple[str, str]] = []
        """Their totals from release 1.0 and ours may be of one record, or of two. Only the player knows."""
        self._saves: dict[SaveName, Saved] = {}
        self._settings: Settings | None = None
        self._options: dict[str, object] = {}
        self._lessons: set[str] = set()
        for read in (
            self._read_tables,
            self._read_journal,
            self._read_saves,
            self._read_settings,
            self._read_options,
        ):
            self._or_left_out(read)
        self._ours = Database(folder, program)
        self._saved_games = SavedGames(folder, GAMES_OF[program])
        self._check_ours()

    @property
    def has_other_settings(self) -> bool:
        """Whether the source's setup or options differ from those that the player has here."""
        with suppress(FileError):
            ours = load_settings(self._folder, self.program), self._our_options()
            return any(
                new not in (None, {}, old)
                for old, new in zip(ours, (self._settings, self._options), strict=True)
            )
        return bool(self._settings or self._options)

    def carry_out(self, totals_overlap: bool = False) -> Restored:
        added, void, took_settings = Added(), {}, False
        with self._folder.locked():
            games = self._merge_saves()
            if self._journal:
                with self._journal.transaction() as theirs, self._ours.transaction(writes=True) as database:
                    added, void = unite(database, theirs), void_entries(database)
                    link(database, self.doubtful_totals if totals_overlap else ())
            files = {
                file.name: file
                for file in (score_file(self._folder, self.program, g) for g in self._tables | void)
            }
            imports = [file.merge(self._tables, void) for file in files.values()]
            with suppress(FileError):  # The player is then asked whether to replace them.
                took_settings = self.take_settings(replacing=False)
                add_lessons(self._folder, self.program, self._lessons)
        entries = sum(len(merger.added) for done in imports for merger in done.mergers.values())
        waiting = sum(bool(saved.pending) for saved in games)
        return Restored(
            entries,
            sum(done.voided for done in imports),
            added,
            len(games) - waiting,
            waiting,
            took_settings,
            [done.kept_as for done in imports if done.kept_as],
        )

    def take_settings(self, replacing: bool) -> bool:
        """Return whether any were taken. Those that are replaced are kept as numbered copies."""
        folder, program, taken = self._folder, self.program, False
        with folder.locked():
            if self._options and self._options != (ours := self._our_options()) and (replacing or not ours):
                with folder.keeping_copy(f"{program}.OPT", wanted=bool(ours)):
                    save_preferences(folder, program, self._options, deliberate=True)
                taken = True
            if self._settings and (replacing or not has_settings(folder, program)):
                taken |= replace_settings(folder, program, self._settings)
        return taken

    def _or_left_out(self, read: Callable[[], object]) -> None:
        try:
            read()
        except TooNew:
            raise
        except FileError as error:
            self.left_out.append(error)

    def _read_tables(self) -> None:
        for file in {
            file.name: file
            for file in (score_file(self._source, self.program, g.name) for g in MENUS[self.program])
        }.values():
            try:
                if file.is_worked_out():
                    self.has_classic_scores = True
                else:
                    self._tables |= {game: table for game, table in file.tables().items() if table}
            except Undecided:
                self.has_classic_scores = True

    def _read_journal(self) -> None:
        theirs = Database(self._source, self.program)
        if self._source.size(theirs.name) == 0:
            self.left_out.append(FileError(f"{theirs.name} is empty"))
        with theirs.transaction() as database:
            theirs.check(database)
            check_rows(database, [game.name for game in GAMES_OF[self.program]])
            if database.execute(_HAS_ANYTHING).fetchone():
                self._journal = theirs
        for error in theirs.unreadable_old_files.values():
            if isinstance(error, TooNew):
                raise error
            self.left_out.append(error)

    def _read_saves(self) -> None:
        saves = SavedGames(self._source, GAMES_OF[self.program])
        for name in saves.names():
            self._or_left_out(partial(self._read_save, saves, name))

    def _read_save(self, saves: SavedGames, name: SaveName) -> None:
        if saved := saves.read(name):
            self._saves[name] = saved

    def _read_settings(self) -> None:
        self._settings = load_settings(self._source, self.program)

    def _read_options(self) -> None:
        preferences = load_preferences(self._source, self.program)
        self._options, self._lessons = _lasting(preferences), set(preferences.lessons_done.split())

    def _our_options(self) -> dict[str, object]:
        return _lasting(load_preferences(self._folder, self.program))

    def _check_ours(self) -> None:
        try:
            if self._journal or self._saves:
                self._folder.check_writable(self._ours.name)
                with self._ours.transaction() as database:
                    self._ours.check(database)
                    if self._journal:
                        with self._journal.transaction() as theirs:
                            self.doubtful_totals = doubtful_pairs(database, theirs)
            for game in [g.name for g in MENUS[self.program]] if self._journal else self._tables:
                file = score_file(self._folder, self.program, game)
                self._folder.check_writable(file.name)
                file.tables()
        except FileError as error:
            raise FileError(f"Your own files can't take it yet: {error}") from error

    def _merge_saves(self) -> list[Saved]:
        """Return the games that are new, or have gone further, and that neither journal has as ended."""
        saves, added = self._saved_games, {}
        known = _endings_in(self._ours, {name.game_id for name in self._saves})
        theirs = _endings_in(self._journal, {name.game_id for name in (*self._saves, *saves.names())})
        ours: dict[str, list[SaveName]] = defaultdict(list)
        their_files = {name.file for name in self._saves}
        for name in saves.names():
            is_only_ours = name.game_id in theirs and name.file not in their_files
            if is_only_ours and (saved := saves.peek(name)) and _is_done(saved, theirs[name.game_id]):
                self._folder.set_aside(name.file)
            else:
                ours[name.game_id].append(name)
        for name, saved in self._saves.items():
            copies = {other: copy for other in ours[name.game_id] if (copy := saves.peek(other))}
            is_known = any(_is_within(saved, copy) for copy in copies.values())
            if is_known or _is_done(saved, known.get(name.game_id)):
                continue
            is_taken = name in ours[name.game_id]
            saves.save(new_name(name.game_id, saved.when, name.ended) if is_taken else name, saved)
            if saved.pending or name.game_id not in added:
                added[name.game_id] = saved
            for other in (other for other, copy in copies.items() if copy.is_behind(saved)):
                self._folder.delete(other.file)
        return [saved for game_id, saved in added.items() if game_id not in known and game_id not in theirs]


def _is_within(saved: Saved, copy: Saved) -> bool:
    is_same_ending = saved.pending and copy.pending and saved.pending.token == copy.pending.token
    return bool(is_same_ending) or saved.is_behind(copy)


def _endings_in(journal: Database | None, ids: set[str]) -> dict[str, Ending]:
    if not (journal and ids):
        return {}
    with journal.transaction() as database:
        return {key: ending for key, ending in endings_of(database, ids).items() if ending.row.ending}


def _is_done(saved: Saved, ending: Ending | None) -> bool:
    """Return whether the journal already has this ending, so that the game's file is no longer needed."""
    if not ending:
        return False
    ended = ending.row
    if saved.pending:
        is_entered = any(is_entry_of(ended, entry) for entry in entries_in(ending.entries))
        return saved.pending.token == ended.token and (is_entered or not saved.pending.for_table)
    has_gone_further = saved.tally.moves > ended.moves or saved.when > (ended.ended or 0)
    return ended.ending == HowEnded.WON or not has_gone_further


def _lasting(preferences: Preferences) -> dict[str, object]:
    """Return the options that can move to another machine, or none if the player has set none."""
    options = {name: value for name, value in preferences.shared.items() if name not in _OF_THIS_MACHINE}
    return {} if options.items() <= Preferences().shared.items() else options


def unusable_in(files: dict[str, bytes]) -> list[FileError]:
    """Return why each file that an import could not use would be left out."""
    try:
        return [
            error
            for name in MENUS
            for error in Restoration(MemoryFolder(files), MemoryFolder(), name).left_out
        ]
    except TooNew as error:
        return [error]
