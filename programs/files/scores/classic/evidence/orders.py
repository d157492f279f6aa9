"""How a file's records may be shared among the games."""

from collections.abc import Collection, Iterator
from itertools import combinations

from programs.files.scores.bst.layout import BstLayout
from programs.files.scores.classic.evidence.likelihood import SCORING

_READ_ACROSS, _BY_PLACE = 3.0, 3.0


def orders_for(own: BstLayout) -> Iterator[tuple[BstLayout, float]]:
    """Yield each order that a programmer might have chosen, with its cost."""
    rows = (len(own.games) + 1) // 2
    across = tuple(sorted(own.games, key=lambda game: own.games.index(game) % rows))
    for games, cost in ((own.games, 0.0), (across, _READ_ACROSS)):
        yield own._replace(games=games), cost
        yield own._replace(games=games, by_place=True), cost + _BY_PLACE


def with_games_swapped(layout: BstLayout, played: Collection[str]) -> Iterator[BstLayout]:
    """If only games that score alike have entries, nothing vouches for their order. Yield the others then."""
    alike = [game for game in layout.games if SCORING[game].wins == range(52, 53)]
    for one, other in combinations(alike if set(played) <= set(alike) else (), 2):
        if one in played or other in played:
            yield layout._replace(
                games=tuple({one: other, other: one}.get(game, game) for game in layout.games)
            )
