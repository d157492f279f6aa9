"""What goes into the snapshot that a return visit starts from. It must read no clock and no record."""

import gc
import sys
from importlib import import_module
from pkgutil import walk_packages

import programs


def preload() -> str:
    """Import all our modules, so that their files are not needed. Return the path of the standard library."""
    for module in walk_packages(programs.__path__, "programs."):
        import_module(module.name)
    gc.collect()
    gc.freeze()
    return next(path for path in sys.path if path.endswith(".zip"))
