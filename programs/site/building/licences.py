"""The licences of all that the site carries."""

from importlib.metadata import distribution
from pathlib import Path

_TEXTS = Path(__file__).with_name("licence_texts")


def all_licences() -> str:
    parts = {
        "PATIENCE 10 and PATIENCE ABROAD, recreated. Its font, from SeaBIOS, is in the public domain.": (
            _licence_of("patience-1993")
        ),
        "Pyodide, unchanged. Its source is at https://github.com/pyodide/pyodide": _text("MPL-2.0.txt"),
        "CPython, as Pyodide builds it. Parts of its standard library are left out.": _text("PSF.txt"),
        "anyascii": _licence_of("anyascii"),
    }
    return "".join(f"{'#' * 79}\n{heading}\n{'#' * 79}\n\n{text}\n\n" for heading, text in parts.items())


def _text(name: str) -> str:
    return (_TEXTS / name).read_text(encoding="utf-8")


def _licence_of(package: str) -> str:
    return next(file for file in distribution(package).files or () if file.name == "LICENSE").read_text()
