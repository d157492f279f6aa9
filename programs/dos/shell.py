"""What a line typed at the DOS prompt does."""

import io
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import redirect_stderr, redirect_stdout
from enum import Enum, auto
from typing import NamedTuple

from programs import __version__
from programs.abroad import ABROAD
from programs.dos.commands import ALIASES, COMMANDS, PROGRAM_SUMMARIES
from programs.dos.drives import Drive, Drives
from programs.dos.names import parse_name
from programs.dos.words import names_and_switches, words_of
from programs.files.store.disk import FileError
from programs.files.store.folder import Folder
from programs.games.naming import games_fitting
from programs.patience import PATIENCE
from programs.play.commands import BACKUP_NAME, BackUp, Command, Import
from programs.play.host import Host
from programs.play.program import Program
from programs.play.sitting import Sitting
from programs.tasks.arguments import SETUP, parse_arguments, start_of
from programs.tasks.report import Question, Report
from vga import Event

PROGRAMS = {"PATIENCE": PATIENCE, "ABROAD": ABROAD, SETUP: PATIENCE}
_BAD_COMMAND = "Bad command or file name"
_NOT_AT_A_PROMPT = (
    "solve",
    "judge",
    "fair",
    "seconds",
    "dump",
    "site",
    "bundle",
    "shortcuts",
    "dir",
    "prompt",
)
_DISPLAYS = ("window", "terminal", "fullscreen", "ascii", "narrow")


class Launch(NamedTuple):
    sitting: Sitting
    start: Command
    keys: Sequence[Event] = ()
    sets_up: bool = False
    in_words: bool = False


class Signal(Enum):
    CLEAR = auto()
    EXIT = auto()


Output = Iterator[str | Question | Launch | Signal]


def _or_its_error(command: Callable[[], Output]) -> Output:
    try:
        yield from command()
    except FileError as error:
        yield str(error)


class Shell:
    def __init__(self, folder: Folder, outside: Drive, host: Host, is_on_desktop: bool) -> None:
        """Only a desktop has something to EXIT to, and only the site can turn from the screen to words."""
        self.now = host.now
        self.drives = Drives(folder, outside)
        self._folder, self._is_on_desktop = folder, is_on_desktop
        self._host_of_commands = host._replace(outside=self.drives)
        self._host = host if is_on_desktop else self._host_of_commands
        self._commands = {name: usage for name, usage in COMMANDS.items() if is_on_desktop or name != "EXIT"}

    @property
    def prompt(self) -> str:
        return f"{self.drives.current.letter}:\\>"

    def sitting_for(self, program: Program) -> Sitting:
        return Sitting(program, self._folder, self._host)

    def run_line(self, line: str) -> Output:
        return _or_its_error(lambda: self._run(words_of(line)))

    def run(self, words: Sequence[str]) -> Output:
        return _or_its_error(lambda: self._run(list(words)))

    def take_dropped(self, file: str) -> Output:
        return _or_its_error(
            lambda: self._carry_out(self.sitting_for(PATIENCE), Import(file, is_dropped=True))
        )

    def completions(self, head: str, word: str) -> list[str]:
        """Return the commands, games or files that begin with the word, which follows `head` in the line."""
        games = [game.name.upper() for program in (PATIENCE, ABROAD) for game in program.all_games]
        if not head.strip():
            return [n for n in (*PROGRAMS, *self._commands, *games) if n.startswith(word.upper())]
        try:
            wanted = parse_name(word)
            drive, lead = self.drives.of(wanted), word[: len(word) - len(wanted.name)]
            if not wanted.drive and head.upper().split()[-1] in ("RESTORE", "--IMPORT", "--INSPECT"):
                drive = self.drives.a
            files = [(file.name, file.short_name) for file in drive.files()]
            files += [(copy.name, copy.name) for copy in drive.kept_copies()]
        except FileError:
            return []
        names = [
            n if " " not in n else short for n, short in files if n.upper().startswith(wanted.name.upper())
        ]
        return [lead + name for name in names] + [game for game in games if game.startswith(word.upper())]

    def _run(self, words: list[str]) -> Output:
        if not words:
            return
        if (parted := re.fullmatch(r"(\w+)[,;=]+(.*)", words[0])) and parted[1].upper() in self._commands:
            words = [parted[1], *filter(None, [parted[2]]), *words[1:]]
        first, slash, switches = words[0].partition("/")
        rest = ([slash + switches] if slash else []) + words[1:]
        name = re.sub(r"^(C:)?\\?|\.EXE$", "", first.upper())
        name = ALIASES.get(name, name) or ("HELP" if rest == ["/?"] else "")
        if re.fullmatch(r"[A-Za-z]:\\?", first) and not rest:
            self.drives.current = self.drives.of(parse_name(first))
        elif name in PROGRAMS:
            yield from self._run_program(name, rest)
        elif name in self._commands:
            yield from self._help(name) if "/?" in rest else self._run_command(name, rest)
        elif name == "EXIT":
            yield "There is nothing to leave here. Just close the page"
        elif name.rstrip(".\\") in ("CD", "CHDIR", "MD", "MKDIR"):
            yield "A: and C: have no folders"
        else:
            yield from self._run_game(words)

    def _run_game(self, words: list[str]) -> Output:
        """Only a whole name counts, so that a mistyped command starts nothing."""
        for length in (3, 2, 1):
            if not all(word[:1].isalpha() for word in words[:length]):
                continue
            typed = re.sub(r"[-_, ]", "", "".join(words[:length]).lower())
            for program in (PATIENCE, ABROAD):
                for game in program.all_games:
                    if typed in (re.sub(r"[-, ]", "", name.lower()) for name in (game.name, game.title)):
                        yield from self._run_program(program.name, [game.name, *words[length:]])
                        return
        yield from (_BAD_COMMAND, "HELP lists the commands")

    def _run_program(self, name: str, words: list[str]) -> Output:
        refused = _NOT_AT_A_PROMPT + (("plain",) if self._is_on_desktop else ())
        printed = io.StringIO()
        try:
            with redirect_stdout(printed), redirect_stderr(printed):
                arguments = parse_arguments(PROGRAMS[name], words, name, refused, ignored=_DISPLAYS)
        except SystemExit:  # argparse has printed its message.
            yield from printed.getvalue().splitlines()
            return
        if arguments.task == "play":
            # A reload on the site comes this way, so an unfinished game of the deal is offered there.
            start, in_words = start_of(arguments, resumes=not self._is_on_desktop), arguments.where == "plain"
            yield Launch(self.sitting_for(PROGRAMS[name]), start, arguments.keys, arguments.sets_up, in_words)
            return
        from programs.tasks.records import run_task

        yield from run_task(PROGRAMS[name], self._folder, self._host_of_commands, arguments, can_ask=True)

    def _run_command(self, name: str, words: list[str]) -> Output:
        from programs.dos import directory, file_commands, undelete

        (names, switches), usage = names_and_switches(words), self._commands[name]
        for switch in switches:
            letter = "O" if name == "DIR" and switch.startswith("O") else switch.partition(":")[0]
            if letter not in usage.switches:
                reason = dict(usage.refusals).get(letter if name != "DIR" else letter[:1])
                raise FileError(f"Invalid switch - /{switch[:30]}" + (f". {reason}" if reason else ""))
        if name == "COPY" and any("+" in each and not self.drives.has(each) for each in names[:-1] or names):
            raise FileError("Files cannot be joined here, since that would spoil any of them")
        if len(names) < usage.names[0]:
            raise FileError("Required parameter missing")
        if extra := names[usage.names[1] :]:
            raise FileError(f"Too many parameters - {extra[0][:30]}")
        on_files = {
            "DIR": directory.directory,
            "TYPE": file_commands.type_out,
            "COPY": file_commands.copy,
            "DEL": file_commands.delete,
            "UNDELETE": undelete.undelete,
        }
        if name in on_files:
            yield from on_files[name](self.drives, names, set(switches))
        elif name in ("BACKUP", "RESTORE"):
            yield from self._move_records(name == "BACKUP", names)
        elif name == "HELP":
            yield from self._help(names[0].upper()) if names else self._list_commands()
        elif name == "VER":
            yield from ("", f"PATIENCE 10 and PATIENCE ABROAD, Version {__version__}")
        else:
            yield Signal.CLEAR if name == "CLS" else Signal.EXIT

    def _move_records(self, out: bool, names: list[str]) -> Report:
        """DOS's own BACKUP C: A: and RESTORE A: C: mean the same as the commands alone."""
        files = [name for name in names if parse_name(name).name not in ("", "*.*")]
        if len(files) > 1:
            raise FileError(f"Too many parameters - {files[1][:30]}")
        sitting = Sitting(PATIENCE, self._folder, self._host_of_commands)
        files = [file if "." in file else f"{file}.ZIP" for file in files]
        if out:
            yield from self._carry_out(sitting, BackUp(files[0] if files else BACKUP_NAME))
        elif files or len(zips := self.drives.a.find("*.ZIP")) == 1:
            yield from self._carry_out(
                sitting, Import(files[0] if files else f"A:{zips[0]}", either_program=True)
            )
        elif zips:
            yield from (
                "Name one of these:",
                *(f'    RESTORE "{name}"' if " " in name else f"    RESTORE {name}" for name in zips),
            )
        else:
            is_asking = self.drives.a.ask_for_files()
            yield "Choose a backup, or drop one here" if is_asking else "There is no .ZIP file on A:"

    def _carry_out(self, sitting: Sitting, command: Command) -> Report:
        from programs.tasks.records import Task

        return Task(sitting, can_ask=True).carry_out(command)

    def _list_commands(self) -> Iterator[str]:
        summaries = PROGRAM_SUMMARIES | {name: usage.summary for name, usage in self._commands.items()}
        yield from (f"{name:<10}{summary}" for name, summary in summaries.items())
        outside = "the folder that you started in" if self._is_on_desktop else "the files that you drop here"
        yield ""
        yield "A game's name, such as KLONDIKE, starts it. HELP and a command tells more."
        yield f"C: holds your records. A: is {outside}."
        yield from [] if self._is_on_desktop else ["A file that is copied to A: is downloaded."]

    def _help(self, name: str) -> Output:
        name = ALIASES.get(name, name)
        if name in PROGRAMS:
            yield from self._run_program(name, ["/?"])
        elif usage := self._commands.get(name):
            yield from (usage.summary, "", f"    {name} {usage.form}".rstrip())
            yield from ("", *usage.details) if usage.details else ()
        elif len(games := [g for p in (PATIENCE, ABROAD) for g in games_fitting(name, p.games)]) == 1:
            yield from (games[0].summary, f"{games[0].name.upper()} starts it, and there F1 shows its rules.")
        else:
            yield "Help is not available for that. HELP alone lists the commands"
