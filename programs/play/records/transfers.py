"""The commands that take files in and out: import, export and backup."""

from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

from programs.files.backup import archive
from programs.files.backup.conflicts import take_in_conflict_copies
from programs.files.backup.recognising import as_data_folder, program_of_file
from programs.files.backup.restoring import Restoration, unusable_in
from programs.files.scores.bst.layout import BstLayout
from programs.files.scores.bst.layout_file import own_layout
from programs.files.scores.classic.readings import Readings, Undecided, layout_in
from programs.files.scores.export import exported
from programs.files.scores.importing import read_import
from programs.files.scores.score_file import Merged, ScoreFile
from programs.files.store.browsing import look_into
from programs.files.store.disk import FileError, typed_path, unquoted
from programs.files.store.folder import MemoryFolder
from programs.files.store.outside import FileExists, fetch_file
from programs.games.menus import MENUS
from programs.play.commands import (
    AfterImport,
    Agreed,
    BackUp,
    Export,
    Import,
    ListFolder,
    ReadingCommand,
    TransferCommand,
)
from programs.play.events import (
    ARE_YOU_SURE,
    Asked,
    Events,
    Explained,
    Failed,
    FileNamed,
    FolderListed,
    Imported,
    Told,
)
from programs.play.profile import Profile
from programs.play.records.import_report import about_other_files, about_restoring, about_scores
from programs.play.records.readings import ReadingChoice
from programs.play.wording import counted

_HEADINGS = {Export: "Export", BackUp: "Backup", ListFolder: "Files"}
_DOUBT = "It has totals from version 1.0, as you do, and they may count the same games."
_ARE_SEPARATE = _DOUBT, "Are they of separate games? Yes adds them up."
_ARE_COPIES = "Did one start as a copy of the other?", "Yes keeps the larger totals. No imports nothing."
_NOT_SCORES = (
    *(f".{ending}" for ending in archive.ENDINGS if ending != "BST"),
    ".SAV",
    ".END",
    ".DOC",
    ".HLP",
    ".EXE",
)


class Transfers:
    def __init__(self, profile: Profile, choice: ReadingChoice) -> None:
        self._profile, self._choice = profile, choice
        self._program, self._outside = profile.program.name, profile.host.outside
        self._last_import: tuple[ScoreFile, Merged] | None = None
        self._restorations: list[Restoration] = []
        self._files: archive.Files = {}
        self._classic_tables: list[tuple[str, bytes]] = []
        """The .BST files of the last folder that are in another layout, and have yet to be shown."""

    def command(self, command: TransferCommand, agreed: bool = False) -> Events:
        try:
            match command:
                case Import():
                    yield from self._import(command, agreed)
                case Export():
                    yield from self._export(command, agreed)
                case BackUp(file):
                    yield from self._back_up(file, agreed)
                case _ if isinstance(command, ReadingCommand):
                    yield from self._choice.obey(command)
                case AfterImport.UNDO:
                    yield from self._undo()
                case AfterImport.ADD_OLD_TOTALS | AfterImport.KEEP_LARGER_TOTALS:
                    yield from self._carry_out(totals_overlap=command is AfterImport.KEEP_LARGER_TOTALS)
                case AfterImport.ASK_IF_COPIES:
                    yield Asked("Import", _ARE_COPIES, AfterImport.KEEP_LARGER_TOTALS)
                case AfterImport():
                    yield from self._settle_settings(command is AfterImport.TAKE_SETTINGS)
                case ListFolder(folder, name):
                    path, listing = look_into(folder, name)
                    yield FolderListed(path, *listing) if listing else FileNamed(path)
        except FileExists as error:
            yield Asked(
                ARE_YOU_SURE,
                (f"{error}.", "Replace it?"),
                Agreed(command),
                unforced=f"{error}; add --force to replace it",
            )
        except FileError as error:
            yield Failed(_HEADINGS.get(type(command), "Import"), str(error))

    # Out.

    def _export(self, command: Export, force: bool) -> Events:
        name = unquoted(command.file)
        if name.upper().endswith((*_NOT_SCORES, ".ZIP")):
            way = "make a backup" if name.upper().endswith(".ZIP") else "use COPY at the DOS prompt"
            raise FileError(f"Only scores are exported, as .BST, .csv or .json; for {Path(name).name}, {way}")
        if any(
            self._profile.folder.holds(self._profile.scores(g).name, typed_path(name))
            for g in self._profile.program.games
        ):
            raise FileError(
                f"{Path(name).name} is where your tables are kept; export them under another name"
            )
        layout = self._layout(command) or own_layout(self._program)
        try:
            data, count = exported(self._profile.tables(self._profile.program.games), layout, name)
        except Undecided as error:
            yield self._choice.offer_own(error.readings, partial(self.command, command, force))
            return
        lines = [self._outside.deliver(command.file, data, counted(count, "entry", "entries"), force)]
        if not name.lower().endswith((".bst", ".csv", ".json")):
            lines.append("It is in .BST form; for a spreadsheet, end the name in .csv")
        yield Explained("Export", tuple(lines))

    def _back_up(self, file: str, force: bool) -> Events:
        folder, path = self._profile.folder, typed_path(file)
        if path.name.upper().endswith((*_NOT_SCORES, ".BST")):
            raise FileError(f"{path.name} is named like a file that the programs keep; end it in .zip")
        with ExitStack() as stack:
            with suppress(FileError):  # A read-only disk can't be locked, and can't change either.
                stack.enter_context(folder.locked())
            files, unreadable, others = archive.gather(folder)
        what = f"a backup of {counted(len(files), 'file')}"
        done = self._outside.deliver(file, archive.packed(files), what, force)
        warnings = [f"{error}, so the backup lacks it" for error in unreadable]
        warnings += [f"{error}, so an import will leave it out" for error in unusable_in(files)]
        yield Explained(
            "Backup", (done, *warnings, *about_other_files(name for name in others if name != path.name))
        )

    # In.

    def _layout(self, command: Import | Export) -> BstLayout | None:
        try:
            return (
                layout_in(*fetch_file(self._outside, command.layout), self._program, command.reading)
                if command.layout
                else None
            )
        except Undecided as error:
            raise FileError(f"{error}. Look at it with --inspect, then choose with --reading N") from error

    def _import(self, command: Import, agreed: bool) -> Events:
        found, program = self._outside.fetch(command.file), self._program
        if isinstance(found, Path):
            name, (files, unreadable, _) = found.name, archive.gather(archive.data_folder_in(found))
            if unreadable:
                raise FileError(f"{unreadable[0]}. Nothing was changed")
        else:
            name, data = found
            files_or_none = (
                archive.unpacked(name, data)
                if archive.is_zip(name, data)
                else as_data_folder(name, data, program)
            )
            if files_or_none is None:
                owner = (
                    program_of_file(name, data, program)
                    if command.is_dropped or command.either_program
                    else program
                )
                if command.is_dropped and not agreed:
                    yield Asked(
                        "Import", (f"Add the scores in {name} to your tables of {owner}?",), Agreed(command)
                    )
                else:
                    layout = self._layout(command)
                    yield from self._import_scores(
                        read_import(name, data, owner, layout), None if layout else command.reading
                    )
                return
            files = files_or_none
        if command.is_dropped and not agreed:
            yield Asked("Import", (f"Add what is in {name} to your own records?",), Agreed(command))
        else:
            yield from self._restore(files)

    def _import_scores(self, readings: Readings, number: int | None = None) -> Events:
        if readings.worked_out:
            yield self._choice.offer(readings, partial(self._merge, readings))
        else:
            yield from self._merge(readings, readings.settled(number))

    def _merge(self, readings: Readings, layout: BstLayout) -> Events:
        file, tables = ScoreFile(self._profile.folder, layout.program), readings.tables_by(layout)
        done = file.merge(tables)
        can_undo = any(merger.added for merger in done.mergers.values())
        self._last_import = (file, done) if can_undo else self._last_import
        lines = about_scores(done, sum(map(len, tables.values())) if readings.worked_out else 0)
        way_back = f"UNDELETE {done.kept_as}" if done.kept_as else f"DEL {file.name}"
        yield Imported(tuple(lines), can_undo, way_back if can_undo else "")
        yield from self._offer_classic_table()

    def _undo(self) -> Events:
        if self._last_import:
            self._last_import[0].undo(self._last_import[1])
        yield Told(
            "The import has been undone" if self._last_import else "There is no import of scores to undo"
        )
        self._last_import = None

    def _restore(self, files: archive.Files) -> Events:
        source, folder = MemoryFolder(files), self._profile.folder
        try:
            self._restorations = [Restoration(source, folder, program) for program in MENUS]
        except FileError as error:
            raise FileError(f"{error}. Nothing was changed") from error
        left_out = [reason for restoration in self._restorations for reason in restoration.left_out]
        if len(files) == 1 and left_out:
            raise left_out[0]
        self._files = files
        if any(restoration.doubtful_totals for restoration in self._restorations):
            answers = AfterImport.ADD_OLD_TOTALS, AfterImport.ASK_IF_COPIES
            unforced = f"{_DOUBT} Import it at a terminal, to say which. Nothing was changed"
            yield Asked("Import", _ARE_SEPARATE, *answers, unforced=unforced, needs_player=True)
        else:
            yield from self._carry_out()

    def _carry_out(self, totals_overlap: bool = False) -> Events:
        files, self._files, lines = self._files, {}, []
        left_out = [reason for restoration in self._restorations for reason in restoration.left_out]
        for restoration in self._restorations:
            lines += about_restoring(restoration.program, restored := restoration.carry_out(totals_overlap))
            if restored.took_settings and restoration.program == self._program:
                self._profile.reload_options()
        lines += [
            f"{remark}." for remark in take_in_conflict_copies(self._profile.folder, MemoryFolder(files))
        ]
        self._classic_tables = [
            (r.program, files[f"{r.program}.BST"]) for r in self._restorations if r.has_classic_scores
        ]
        if not (lines or self._classic_tables):
            lines = ["Nothing was added: you have all of it already."]
        if lines or left_out:
            yield Imported((*lines, *(f"{error}, so it was left out." for error in left_out)))
        if differing := [r.program for r in self._restorations if r.has_other_settings]:
            fact = f"It has other settings for {' and '.join(differing)}."
            answers = AfterImport.TAKE_SETTINGS, AfterImport.KEEP_SETTINGS
            unforced = f"{fact} To take them, add --force."
            yield Asked("Import", (fact, "Take them in place of yours?"), *answers, unforced=unforced)
        else:
            yield from self._offer_classic_table()

    def _settle_settings(self, takes: bool) -> Events:
        if takes:
            for restoration in self._restorations:
                restoration.take_settings(replacing=True)
            self._profile.reload_options()
        yield Told("Its settings were taken" if takes else "Your own settings were kept")
        self._restorations = []
        yield from self._offer_classic_table()

    def _offer_classic_table(self) -> Events:
        if self._classic_tables:
            program, data = self._classic_tables.pop(0)
            yield from self._import_scores(read_import(f"{program}.BST", data, program))
