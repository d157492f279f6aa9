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
    """This makes a link or a command for a friend. With keys it opens a review, and without them a deal."""
    seed: float | None = None
    """The seed of the shuffles, which is random by default."""
