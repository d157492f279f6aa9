"""Someone at the DOS prompt of a desktop, on the screen."""

from programs.dos.drives import Drive
from programs.dos.on_screen import OnScreen
from programs.dos.shell import Shell
from programs.files.store.folder import DiskFolder, MemoryFolder
from programs.play.host import Host
from programs.screens.start import new_app
from vga import Paste, parse_keys


class Prompt:
    def __init__(self, c=None, a=None):
        """The drives are paths, or are in memory."""
        self.c, self.a = (DiskFolder(path) if path else MemoryFolder() for path in (c, a))
        self.shell = Shell(self.c, Drive(self.a), Host(), is_on_desktop=True)
        self.dos = OnScreen(self.shell, new_app)

    def type(self, keys):
        for event in parse_keys(keys):
            self.dos.handle(event)
        return self

    def resize(self, size):
        self.dos.resize(size)
        return self

    def write(self, text):
        self.dos.handle(Paste(text))
        return self

    def enter(self, *lines):
        for line in lines:
            self.write(line).type("<Enter>")
        return self

    def output(self, line, answers=""):
        """All that a command prints, with no pauses."""
        answers, lines = iter(answers), []
        for item in self.shell.run_line(line):
            lines.append(str(item))
            if hasattr(item, "answer"):
                item.answer = next(answers)
        return "\n".join(lines)

    @property
    def frame(self):
        return self.dos.frame()

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.frame.lines()).rstrip()
