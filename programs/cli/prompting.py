"""--prompt: the DOS prompt on a desktop."""

from collections.abc import Callable, Sequence
from pathlib import Path

from programs.dos.drives import Drive
from programs.dos.on_screen import OnScreen
from programs.dos.shell import Shell
from programs.files.store.folder import DiskFolder, Folder
from programs.play.host import Host
from programs.play.sitting import Sitting
from programs.screens.app import App
from vga import Event, Size


def desktop_shell(folder: Folder, host: Host) -> Shell:
    return Shell(folder, Drive(DiskFolder(Path())), host, is_on_desktop=True)


def open_prompt(
    folder: Folder, host: Host, new_app: Callable[[Sitting], App], keys: Sequence[Event], size: Size
) -> OnScreen:
    prompt = OnScreen(desktop_shell(folder, host), new_app)
    prompt.resize(size)
    for event in keys:
        prompt.handle(event)
    prompt.tick()
    return prompt
