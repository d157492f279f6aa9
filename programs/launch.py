"""The three commands. Nothing else is imported before Ctrl+C can be caught."""

import gc
import sys

_INTERRUPTED = 130
_OBJECTS_BETWEEN_SWEEPS = 50_000
UNUSED_PARTS_OF_PYGAME = [
    f"pygame.{part}" for part in ("font", "imageext", "mixer", "mixer_music", "system", "_debug")
]
"""pygame allows for a build that lacks these. Loading them would take an eighth of the launch."""


def patience() -> int:
    return _launch("PATIENCE")


def abroad() -> int:
    return _launch("ABROAD")


def patsetup() -> int:
    return _launch("PATIENCE", command="PATSETUP")


COMMANDS = {"PATIENCE": patience, "ABROAD": abroad, "PATSETUP": patsetup}


def _launch(name: str, command: str = "") -> int:
    # Start-up makes thousands of objects that last, and no garbage. Sweeping them would only slow it.
    gc.set_threshold(_OBJECTS_BETWEEN_SWEEPS)
    sys.modules.update(dict.fromkeys(UNUSED_PARTS_OF_PYGAME))  # type: ignore[arg-type]
    try:
        from programs.cli.main import run
        from programs.play.program import program_named

        return run(program_named(name), command)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except RuntimeError as error:  # This is how Python 3.11 reports an interrupt while it builds an enum.
        if isinstance(error.__cause__, KeyboardInterrupt):
            return _INTERRUPTED
        raise
