"""Runs a program: hands the arguments to their task, and turns trouble into one line."""

import errno
import io
import os
import sys
from argparse import Namespace
from pathlib import Path

from programs.files.store.disk import FileError, printable
from programs.files.store.folder import DiskFolder, MemoryFolder
from programs.play.program import Program
from programs.tasks.arguments import parse_arguments
from vga import DisplayError

_READER_HAS_GONE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


def run(program: Program, command: str = "") -> int:
    """Return the exit status. The `command` is the program's own name by default."""
    if sys.stderr is None:  # It was closed, as by 2>&-.
        sys.stderr = Path(os.devnull).open("w")  # noqa: SIM115 (for the rest of the run)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    arguments = parse_arguments(program, sys.argv[1:], command)
    try:
        _perform(program, arguments)
        if sys.stdout:
            sys.stdout.flush()  # A full disk must be reported here, and not as Python exits.
    except (FileError, DisplayError) as error:
        print(f"{program.name}: {printable(str(error))}", file=sys.stderr)
        return 1
    except OSError as error:
        if error.errno not in _READER_HAS_GONE:
            print(f"{program.name}: {printable(str(error))}", file=sys.stderr)
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # Otherwise Python would flush standard output again.
        return 1
    return 0


def _perform(program: Program, arguments: Namespace) -> None:
    if sys.stdout is None and (arguments.task != "play" or arguments.where == "plain"):
        raise FileError("standard output is closed, so there is nowhere to write")
    if arguments.dir and arguments.dir.is_file():
        raise FileError(f"{arguments.dir} is a file, and --dir needs a folder")
    # Each task imports its own modules, to keep the others' out of its start-up.
    if arguments.task == "solve":
        from programs.cli.solving import solve

        solve(arguments)
    elif arguments.task == "judge":
        from programs.cli.judging import print_judgement

        print_judgement(program, arguments)
    elif arguments.task == "site":
        from programs.site.building.site import build_site

        build_site(arguments.site)
        print(f"The site is in {printable(str(arguments.site))}. Any web server can serve it.")
    elif arguments.task == "dump":
        from programs.cli.dumping import dump

        dump(program, DiskFolder(arguments.dir) if arguments.dir else MemoryFolder(), arguments)
    elif arguments.where == "plain":
        from programs.cli.talking import talk

        talk(program, DiskFolder(arguments.dir), arguments)
    elif arguments.task == "play":
        from programs.cli.playing import play

        play(program, DiskFolder(arguments.dir), arguments)
    else:
        from programs.cli.printing import print_task

        print_task(program, DiskFolder(arguments.dir), arguments)
