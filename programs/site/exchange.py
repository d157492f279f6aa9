"""Files that the visitor brings in or takes away. They pass through a folder that does not last."""

from collections.abc import Callable
from pathlib import Path

from programs.files.store.disk import check_size, printable, reporting, write_file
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
        path = self.path_of(printable(name)[-_LONGEST_NAME:])
        check_size(path.name, size)
        write_file(path, data, durable=False)
        return path

    def path_of(self, name: str) -> Path:
        """Of a file that was brought in."""
        return self._arrivals / _bare(name)

    def download(self, name: str, write: Callable[[Path], object]) -> None:
        path = self._departures / _bare(name)
        write(path)
        with reporting("read", path.name):
            self._page.send("download", name=path.name, data=path.read_bytes())
            path.unlink()


def _bare(name: str) -> str:
    return Path(name).name.strip(".") or "FILE"
