"""A: in a browser: the files that the visitor has dropped or chosen, until the page is left."""

import re

from programs.dos.drives import Drive
from programs.dos.names import LONGEST_NAME
from programs.files.store.disk import check_size, printable
from programs.files.store.folder import MemoryFolder
from programs.files.store.outside import limit_for
from vga.browser.display import Page


class BrowserDrive(Drive):
    def __init__(self, page: Page) -> None:
        super().__init__(MemoryFolder())
        self._page = page

    def receive(self, name: str, size: int, data: bytes) -> str:
        """Return the name that the file has on the drive. Raises FileError."""
        name = re.sub(r'[\\/:<>|"*?]', "_", printable(name))[-LONGEST_NAME:].strip(". ").upper() or "FILE"
        check_size(name, size, limit_for(name, data))
        self.folder.write(name, data)
        return name

    def asks_before_replacing(self, name: str) -> bool:
        return False

    def write(self, name: str, data: bytes) -> str:
        self.folder.write(name, data)
        self._page.send("download", name=name, data=data)
        return "It has been handed to your browser"

    def ask_for_files(self) -> bool:
        self._page.send("pick")
        return True
