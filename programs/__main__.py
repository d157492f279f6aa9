"""Where a command starts if pip has written no script for it.

In a bundle it goes by its file's name. The Start menu needs a start with no console, and names the command
first: `pythonw -m programs PATIENCE`, or in a bundle `WINDOWED PATIENCE`.
"""

import sys
from pathlib import Path

from programs.launch import COMMANDS

_FOR_WORKERS = "pyi_rth_multiprocessing.py"
"""PyInstaller would run this hook at every start, and it takes a fifth as long again."""


def _serve_if_worker() -> None:
    if hasattr(sys, "frozen") and {"--multiprocessing-fork", "-c"} & set(sys.argv):
        import multiprocessing
        import runpy

        runpy.run_path(str(Path(vars(sys)["_MEIPASS"], _FOR_WORKERS)))
        multiprocessing.freeze_support()


def _leave_own_console() -> None:
    """A double-click opens a console for this program alone. One that a Command Prompt shares must stay."""
    if sys.platform == "win32" and not sys.argv[1:]:
        import ctypes

        if ctypes.windll.kernel32.GetConsoleProcessList((ctypes.c_ulong * 2)(), 2) == 1:
            ctypes.windll.kernel32.FreeConsole()
            sys.stdin = sys.stdout = sys.stderr = None


if __name__ == "__main__":
    _serve_if_worker()
    _leave_own_console()
    name = Path(sys.executable).name.upper()
    name = sys.argv.pop(1) if name.startswith(("PYTHON", "WINDOWED")) else name
    sys.exit(next((run for command, run in COMMANDS.items() if command in name), COMMANDS["PATIENCE"])())
