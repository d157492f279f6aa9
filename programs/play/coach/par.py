"""Par: the share of deals that fair advice wins. docs/engineering/solver.md has the method."""

from statistics import fmean

DEALS, DEALS_A_LEVEL = 300, 100
WINS = {
    "accordion": 300,
    "canfield": 157,
    "dimaryp": 240,
    "eliminate": 88,
    "golf": 16,
    "klondike": 126,
    "klondike-turn-1": 218,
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
WINS_BY_LEVEL: dict[str, dict[str, int]] = {
    "accordion": {"easy": 100, "medium": 100, "hard": 100},
    "beleaguered-castle": {"easy": 100, "medium": 100, "hard": 100},
    "canfield": {"easy": 84, "medium": 60, "hard": 42},
    "dimaryp": {"easy": 95, "medium": 83, "hard": 55},
    "eliminate": {"easy": 80, "hard": 0},
    "florentine": {"easy": 100},
    "four-kingdoms": {"easy": 100, "medium": 97, "hard": 73},
    "golf": {"easy": 60, "medium": 15, "hard": 15},
    "great-wall": {"easy": 98, "medium": 97, "hard": 82},
    "klondike": {"easy": 89, "medium": 56, "hard": 19},
    "klondike-turn-1": {"easy": 98, "medium": 90, "hard": 48},
    "monte-carlo": {"easy": 98, "medium": 89, "hard": 54},
    "nestor": {"easy": 100, "medium": 100, "hard": 100},
    "pyramid": {"easy": 75, "medium": 25, "hard": 25},
    "russian-patience": {"easy": 5, "medium": 1, "hard": 5},
    "sir-tommy": {"easy": 74, "medium": 42, "hard": 23},
    "stacker": {"easy": 98, "medium": 93, "hard": 90},
    "tower-of-hanoy": {"easy": 100, "medium": 100, "hard": 100},
    "vegas": {"easy": 73, "medium": 0, "hard": 0},
    "weddings": {"hard": 0},
}


def par(game: str, kind: str = "shuffled") -> float | None:
    """The kind is one of `KINDS_OF_DEAL`. A new game has no par until it is measured."""
    if kind == "shuffled":
        return WINS[game] / DEALS if game in WINS else None
    shares = {level: wins / DEALS_A_LEVEL for level, wins in WINS_BY_LEVEL.get(game, {}).items()}
    if shares and kind in ("winnable", "daily"):
        # Both are found as the levels' deals are, and the levels are of equal size.
        return fmean(shares.values())
    return shares.get(kind)


def is_rarely_won(game: str) -> bool:
    return game in WINS and WINS[game] < 0.15 * DEALS
