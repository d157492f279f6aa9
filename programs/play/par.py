"""Par: the share of deals that fair advice wins. docs/solver.md has the method."""

DEALS = 300
WINS: dict[str, int] = {}


def par(game: str) -> float | None:
    return WINS[game] / DEALS if game in WINS else None
