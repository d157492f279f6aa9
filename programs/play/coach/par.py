"""Par: the share of deals that fair advice wins. docs/engineering/solver.md has the method."""

DEALS = 300
WINS = {
    "accordion": 300,
    "canfield": 157,
    "dimaryp": 240,
    "eliminate": 88,
    "golf": 16,
    "klondike": 125,
    "nestor": 170,
    "pyramid": 35,
    "stacker": 280,
    "vegas": 13,
    "beleaguered-castle": 275,
    "florentine": 299,
    "great-wall": 198,
    "four-kingdoms": 275,
    "monte-carlo": 179,
    "russian-patience": 12,
    "sir-tommy": 114,
    "tower-of-hanoy": 300,
    "weddings": 0,
}


def par(game: str) -> float | None:
    """A new game has none until it is measured."""
    return WINS[game] / DEALS if game in WINS else None


def is_rarely_won(game: str) -> bool:
    return game in WINS and WINS[game] < 0.15 * DEALS
