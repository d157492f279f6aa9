"""The two commands. Nothing else is imported before Ctrl+C can be caught."""

import gc
from importlib import import_module

_INTERRUPTED = 130
_OBJECTS_BETWEEN_SWEEPS = 50_000


def patience() -> int:
    return _launch("PATIENCE")


def abroad() -> int:
    return _launch("ABROAD")


def _launch(name: str) -> int:
    # Start-up makes thousands of objects that last, and no garbage. Sweeping them would only slow it.
    gc.set_threshold(_OBJECTS_BETWEEN_SWEEPS)
    try:
        from programs.cli.main import run

        return run(getattr(import_module(f"programs.{name.lower()}"), name))
    except KeyboardInterrupt:
        return _INTERRUPTED
    except RuntimeError as error:  # This is how Python 3.11 reports an interrupt while it builds an enum.
        if isinstance(error.__cause__, KeyboardInterrupt):
            return _INTERRUPTED
        raise
