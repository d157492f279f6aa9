"""What play needs of the machine that it runs on. The defaults suit a desktop."""

import time
from collections.abc import Callable
from typing import NamedTuple

from programs.cards.deal import Deal
from programs.cards.game import Game
from programs.files.store.outside import LocalFiles, Outside
from programs.play.events import Shared
from programs.play.links import as_command
from programs.solver.running.runners import AtOnce, Runner


class Host(NamedTuple):
    runner: Runner = AtOnce
    now: Callable[[], float] = time.monotonic
    outside: Outside = LocalFiles()
    share: Callable[[Game, Deal, str | None], Shared] = as_command
    """This makes what opens a game's review for a friend or, with no keys, its deal."""
    seed: float | None = None
    """The seed of the shuffles, which is random by default."""
