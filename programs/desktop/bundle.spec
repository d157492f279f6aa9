# PyInstaller's recipe for --bundle. PyInstaller supplies Analysis, PYZ, EXE and COLLECT.
import re
import shutil
import subprocess
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

import programs
import vga
from programs.desktop.shortcuts import WINDOWED_IN_A_BUNDLE
from programs.files.options.settings import encode, factory_settings
from programs.games.menus import MENUS
from programs.launch import COMMANDS, UNUSED_PARTS_OF_PYGAME
from programs.screens.look import LOOKS
from vga.font import font
from vga.window.pictures import icon_ico

PACKAGES = Path(programs.__file__).parent, Path(vga.__file__).parent
NOT_BUNDLED = re.compile(r"programs/(site|licences|desktop/bundl|__main__)|vga/browser|.*__pycache__")
UNUSED = [
    *UNUSED_PARTS_OF_PYGAME,
    *("programs.site", "programs.licences", "programs.desktop.bundling"),
    *("pygame.freetype", "pygame._freetype", "pygame.ftfont", "pygame.sysfont", "pygame.threads"),
    *("numpy", "pandas", "matplotlib", "IPython", "setuptools", "pkg_resources", "psutil", "typing_extensions"),
    *("tqdm.notebook", "comtypes.client", "comtypes.test", "comtypes.tools"),
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "_uuid", "readline", "curses", "tkinter", "pyexpat"),
    *("asyncio", "unittest", "doctest", "pdb", "pydoc", "http", "xml", "xmlrpc", "ftplib", "tarfile"),
]
# These come with any system that the bundle could run on, or serve only the unused parts of pygame.
UNUSED_LIBRARIES = re.compile(
    r"(api-ms-win|ucrtbase|SDL2_|freetype|portmidi|lib(tiff|webp|jpeg|png|ogg|opus|wavpack|xmp))", re.IGNORECASE
)


def made(name, data):
    Path(name).write_bytes(data)
    return str(Path(name).resolve())


ours = {path.relative_to(package.parent).as_posix(): path for package in PACKAGES for path in package.rglob("*.*")}
ours = {name: path for name, path in ours.items() if not NOT_BUNDLED.match(name)}
modules = [re.sub(r"(/__init__)?\.py$", "", name).replace("/", ".") for name in ours if name.endswith(".py")]
data = {name: str(path) for name, path in ours.items() if not name.endswith(".py")}
data |= {f"programs/{name}.DAT": made(f"{name}.DAT", encode(name, factory_settings(name))) for name in MENUS}
data["vga/fonts/vga-8x16.bin"] = made("vga-8x16.bin", font())

# With no archive, the commands share their modules, and the LGPL's right to replace pygame is easy to use.
found = Analysis(
    [str(PACKAGES[0] / "__main__.py")],
    hiddenimports=[*modules, "anyascii._data"],
    datas=[*collect_data_files("anyascii"), *((path, str(Path(name).parent)) for name, path in data.items())],
    excludes=UNUSED,
    noarchive=True,
)
*hooks, start = found.scripts
files = [(f"{name}.py", source, "DATA") for name, source, _ in hooks if name == "pyi_rth_multiprocessing"]
# A link would not survive a zip, and each library is found without one.
files += [entry for entry in found.datas if entry[2] != "SYMLINK" and not entry[0].endswith(".ttf")]
for name, source, kind in found.binaries:
    if UNUSED_LIBRARIES.match(Path(name).name):
        continue
    # A Python that was built from source has four times its size in symbols. pygame's libraries have none.
    if sys.platform == "linux" and "pygame" not in name and shutil.which("strip"):
        subprocess.run(["strip", "--strip-unneeded", "-o", Path(name).name, source], check=True)
        source = str(Path(Path(name).name).resolve())
    files.append((name, source, kind))


def executable(name, **options):
    icon = made(f"{name}.ico", icon_ico(LOOKS.get(name, LOOKS["PATIENCE"]).emblem))
    options |= {"icon": icon} if sys.platform == "win32" else {}
    return EXE(PYZ(found.pure), [start], name=name, exclude_binaries=True, upx=False, **options)


executables = [executable(command) for command in COMMANDS]
if sys.platform == "win32":
    windowed = executable(Path(WINDOWED_IN_A_BUNDLE).stem, console=False, contents_directory=".")
    shutil.copy(windowed.name, WINDOWED_IN_A_BUNDLE)
COLLECT(*executables, files, name="bundle", upx=False)
