"""Fetches Pyodide, and has it compile the programs for itself."""

import shutil
import subprocess
import tarfile
from base64 import b64encode
from hashlib import sha512
from pathlib import Path

from programs.files.store.disk import FileError

_PACKAGE = "pyodide@314.0.8"
_SHA_512 = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")
_LONGEST_SECONDS = 300


def fetch(folder: Path) -> None:
    _run(
        f"npm could not fetch {_PACKAGE}",
        folder,
        "npm",
        "pack",
        "--prefer-offline",
        "--fetch-retries=0",
        _PACKAGE,
    )
    (archive,) = folder.glob("*.tgz")
    if b64encode(sha512(archive.read_bytes()).digest()).decode() != _SHA_512:
        raise FileError(f"what npm gave for {_PACKAGE} has the wrong checksum")
    with tarfile.open(archive) as package:
        for name in _FILES:
            member = package.extractfile(f"package/{name}")
            assert member, "the checksum vouches for it"
            (folder / name).write_bytes(member.read())
    archive.unlink()


def compile_programs(pyodide: Path, sources: Path, archives: Path) -> None:
    """Bytecode suits only the Python that made it."""
    script = Path(__file__).with_name("compile.mjs")
    _run("node could not run Pyodide", archives, "node", script, pyodide, sources, archives)


def _run(failure: str, folder: Path, tool: str, *words: str | Path) -> None:
    if not (path := shutil.which(tool)):
        raise FileError(f"--site needs {tool}, which comes with Node.js, and it is not on the PATH")
    try:
        done = subprocess.run(
            [path, *words],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_LONGEST_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise FileError(f"{failure} within {_LONGEST_SECONDS} s") from None
    if done.returncode:
        complaints = [line.strip() for line in done.stderr.splitlines() if "err" in line.lower()]
        raise FileError(
            f"{failure}: {next(iter(complaints), f'it ended with status {done.returncode}')[:200]}"
        )
