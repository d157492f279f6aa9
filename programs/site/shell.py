"""What a line typed at the DOS prompt does."""

import io
import shlex
from argparse import Namespace
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

from programs.abroad import ABROAD
from programs.cli.arguments import parse_arguments
from programs.files.store.disk import FileError, printable
from programs.files.store.folder import Folder
from programs.patience import PATIENCE
from programs.play.host import Host
from programs.play.program import Program

PROGRAMS = {program.name: program for program in (PATIENCE, ABROAD)}
_BAD_COMMAND = "Bad command or file name"
_ONLY_ON_DESKTOP = ("solve", "dump", "site", "dir")


class Launch(NamedTuple):
    program: Program
    arguments: Namespace


class Shell:
    """Each command gives a program to start, or lines to print."""

    def __init__(self, folder: Folder, host: Host) -> None:
        self._folder = folder
        self._host = host

    def run_line(self, line: str) -> Launch | list[str]:
        try:
            return self.run(shlex.split(line))
        except ValueError:
            return ["A quotation mark has no partner"]

    def run(self, words: Sequence[str]) -> Launch | list[str]:
        if not words:
            return []
        name = words[0].upper().removesuffix(".EXE")
        if name.partition("/")[0] == "DIR":
            return self._listing()
        if name not in PROGRAMS:
            return [_BAD_COMMAND]
        printed = io.StringIO()
        with redirect_stdout(printed), redirect_stderr(printed):
            try:
                if launch := self._perform(PROGRAMS[name], words[1:]):
                    return launch
            except FileError as error:
                print(f"{name}: {printable(str(error))}")
            except SystemExit:  # argparse has printed its message.
                pass
        return printed.getvalue().splitlines()

    def _perform(self, program: Program, words: Sequence[str]) -> Launch | None:
        arguments = parse_arguments(program, words)
        if flag := next((flag for flag in _ONLY_ON_DESKTOP if getattr(arguments, flag)), None):
            raise FileError(f"--{flag} works only on a desktop")
        if arguments.task == "play":
            return Launch(program, arguments)
        from programs.cli.records import run_task  # The menu's first frame does without this.

        run_task(program, self._folder, self._host, arguments)
        return None

    def _listing(self) -> list[str]:
        sizes = {name: len(self._folder.read(name) or b"") for name in sorted(self._folder.names())}
        return [
            " Directory of C:\\",
            *(f"{name + '.EXE':<40}{'<PROGRAM>':>10}" for name in PROGRAMS),
            *(f"{name:<40}{size:>10,}" for name, size in sizes.items()),
            f"{len(PROGRAMS) + len(sizes):>9} file(s){sum(sizes.values()):>33,} bytes",
        ]
