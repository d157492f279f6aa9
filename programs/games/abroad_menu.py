"""The games of PATIENCE ABROAD, in menu order."""

from programs.cards.game import Game
from programs.games.beleaguered_castle import BeleagueredCastle
from programs.games.florentine import Florentine
from programs.games.four_kingdoms import FourKingdoms
from programs.games.great_wall import GreatWall
from programs.games.monte_carlo import MonteCarlo
from programs.games.russian_patience import RussianPatience
from programs.games.sir_tommy import SirTommy
from programs.games.tower_of_hanoy import TowerOfHanoy
from programs.games.weddings import Weddings

MENU: tuple[type[Game], ...] = (
    BeleagueredCastle,
    Florentine,
    GreatWall,
    FourKingdoms,
    MonteCarlo,
    RussianPatience,
    SirTommy,
    TowerOfHanoy,
    Weddings,
)
