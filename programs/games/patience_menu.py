"""The games of PATIENCE 10, in menu order."""

from programs.cards.game import Game
from programs.games.accordion import Accordion
from programs.games.canfield import Canfield
from programs.games.dimaryp import Dimaryp
from programs.games.eliminate import Eliminate
from programs.games.golf import Golf
from programs.games.klondike import Klondike
from programs.games.klondike_turn_1 import KlondikeTurnOne
from programs.games.nestor import Nestor
from programs.games.pyramid import Pyramid
from programs.games.stacker import Stacker
from programs.games.vegas import Vegas

MENU: tuple[type[Game], ...] = (
    Accordion,
    Canfield,
    Dimaryp,
    Eliminate,
    Golf,
    Klondike,
    Nestor,
    Pyramid,
    Stacker,
    Vegas,
)
VARIANTS: tuple[type[Game], ...] = (KlondikeTurnOne,)
