"""Each program's games, in menu order."""

from programs.cards.game import Game
from programs.games.accordion import Accordion
from programs.games.beleaguered_castle import BeleagueredCastle
from programs.games.canfield import Canfield
from programs.games.dimaryp import Dimaryp
from programs.games.eliminate import Eliminate
from programs.games.florentine import Florentine
from programs.games.four_kingdoms import FourKingdoms
from programs.games.golf import Golf
from programs.games.great_wall import GreatWall
from programs.games.klondike import Klondike
from programs.games.monte_carlo import MonteCarlo
from programs.games.nestor import Nestor
from programs.games.pyramid import Pyramid
from programs.games.russian_patience import RussianPatience
from programs.games.sir_tommy import SirTommy
from programs.games.stacker import Stacker
from programs.games.tower_of_hanoy import TowerOfHanoy
from programs.games.vegas import Vegas
from programs.games.weddings import Weddings

MENUS: dict[str, tuple[type[Game], ...]] = {
    "PATIENCE": (Accordion, Canfield, Dimaryp, Eliminate, Golf, Klondike, Nestor, Pyramid, Stacker, Vegas),
    "ABROAD": (
        BeleagueredCastle,
        Florentine,
        GreatWall,
        FourKingdoms,
        MonteCarlo,
        RussianPatience,
        SirTommy,
        TowerOfHanoy,
        Weddings,
    ),
}
GAMES = {game.name: game for menu in MENUS.values() for game in menu}
