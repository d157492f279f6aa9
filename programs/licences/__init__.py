"""The licences of all that the site and a bundle carry."""

import re
import sys
from importlib.metadata import distribution
from pathlib import Path

OUR_HEADING = "PATIENCE 10 and PATIENCE ABROAD, recreated. Its font, from SeaBIOS, is in the public domain."
_BUNDLED_PACKAGES = ("anyascii", "fasteners", "platformdirs", "pypng", "tqdm")
_BUNDLED_ON_WINDOWS = ("colorama", "comtypes")


def of_the_site() -> str:
    pyodide = "Pyodide, unchanged. Its source is at https://github.com/pyodide/pyodide"
    return _joined(
        {**_ours_and_pythons(), pyodide: _text("MPL-2.0.txt"), "anyascii": _licence_of("anyascii")}
    )


def of_a_bundle() -> str:
    pygame = "pygame-ce, unchanged, in _internal/pygame. Its source is at https://github.com/pygame-community"
    parts = {
        **_ours_and_pythons(),
        pygame: _licence_of("pygame-ce"),
        "SDL, as pygame-ce builds it": _text("SDL.txt"),
        "PyInstaller, whose bootloader starts each command": _licence_of("pyinstaller"),
        **{package: _licence_of(package) for package in _BUNDLED_PACKAGES},
    }
    if sys.platform == "win32":
        parts |= {package: _licence_of(package) for package in _BUNDLED_ON_WINDOWS}
        parts["The Visual C++ runtime, as CPython brings it"] = "Microsoft's distributable code, unchanged.\n"
    return _joined(parts)


def _ours_and_pythons() -> dict[str, str]:
    return {
        OUR_HEADING: _licence_of("patience-1993"),
        "CPython. Parts of its standard library are left out.": _text("PSF.txt"),
        "What CPython includes. SQLite and liblzma are in the public domain.": _text("in-CPython.txt"),
    }


def _joined(parts: dict[str, str]) -> str:
    return "".join(f"{'#' * 79}\n{heading}\n{'#' * 79}\n\n{text}\n\n" for heading, text in parts.items())


def _text(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def _licence_of(package: str) -> str:
    files = distribution(package).files or ()
    return next(file for file in files if re.match("LICEN[CS]E|COPYING|LGPL", file.name)).read_text()
