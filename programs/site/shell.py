"""What a line typed at the DOS prompt does."""

import io
import shlex
from argparse import Namespace
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

from programs.abroad import ABROAD
from programs.cli.arguments import parse_arguments
from programs.files.store.disk import FileError, in_any_case, printable
from programs.files.store.folder import Folder
from programs.patience import PATIENCE
from programs.screens.program import Program
from programs.site.exchange import Exchange

PROGRAMS = {program.name: program for program in (PATIENCE, ABROAD)}
_BAD_COMMAND = "Bad command or file name"
_ONLY_ON_DESKTOP = ("solve", "dump", "site", "dir")


class Launch(NamedTuple):
    program: Program
    arguments: Namespace


class Shell:
    """Each command gives a program to start, or lines to print."""

    def __init__(self, folder: Folder, exchange: Exchange) -> None:
        self._folder = folder
        self._exchange = exchange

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
            except SystemExit:  # argparse has had its say
                pass
        return printed.getvalue().splitlines()

    def _perform(self, program: Program, words: Sequence[str]) -> Launch | None:
        arguments = parse_arguments(program, words)
        if flag := next((flag for flag in _ONLY_ON_DESKTOP if getattr(arguments, flag)), None):
            raise FileError(f"--{flag} works only on a desktop")
        if arguments.task == "play":
            return Launch(program, arguments)
        from programs.cli.scores import run_task  # the menu's first frame does without it

        for flag in ("import_", "inspect", "layout"):
            if path := getattr(arguments, flag):
                setattr(arguments, flag, in_any_case(self._exchange.path_of(path.name)))

        def export(path: Path) -> None:
            arguments.export = str(path)
            with redirect_stdout(io.StringIO()):
                run_task(program.name, self._folder, arguments)
            print(f"{printable(path.name)} has been handed to your browser")

        if arguments.export:
            self._exchange.download(arguments.export, export)
        else:
            run_task(program.name, self._folder, arguments)
        return None

    def _listing(self) -> list[str]:
        sizes = {name: len(self._folder.read(name) or b"") for name in sorted(self._folder.names())}
        return [
            " Directory of C:\\",
            *(f"{name + '.EXE':<40}{'<PROGRAM>':>10}" for name in PROGRAMS),
            *(f"{name:<40}{size:>10,}" for name, size in sizes.items()),
            f"{len(PROGRAMS) + len(sizes):>9} file(s){sum(sizes.values()):>33,} bytes",
        ]
