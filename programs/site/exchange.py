"""Files that the visitor brings in or takes away. They pass through a folder that does not last."""

from collections.abc import Callable
from pathlib import Path

from programs.files.store.disk import check_size, in_any_case, printable, reporting, unquoted, write_file
from vga.browser.display import Page

_LONGEST_NAME = 60


class Exchange:
    def __init__(self, page: Page, path: Path) -> None:
        self._page = page
        self._arrivals, self._departures = path / "in", path / "out"
        for folder in (self._arrivals, self._departures):
            folder.mkdir(parents=True, exist_ok=True)

    def pick(self) -> None:
        self._page.send("pick")

    def receive(self, name: str, size: int, data: bytes) -> Path:
        """Raises FileError."""
        path = self._arrivals / _bare(printable(name)[-_LONGEST_NAME:])
        check_size(path.name, size)
        write_file(path, data, durable=False)
        return path

    def find(self, name: str) -> Path:
        return in_any_case(self._arrivals / _bare(name))

    def deliver(self, name: str, write: Callable[[Path], str]) -> str:
        path = self._departures / _bare(name)
        write(path)
        with reporting("read", path.name):
            self._page.send("download", name=path.name, data=path.read_bytes())
            path.unlink()
        return f"{path.name} has been handed to your browser"


def _bare(name: str) -> str:
    return Path(unquoted(name)).name.strip(".") or "FILE"
