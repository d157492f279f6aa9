"""The games that were finished last, kept for review."""

import json
from typing import Any, NamedTuple

from programs.cards.card import FULL_DECK
from programs.cards.deal import Deal, numbered_deal, parse_deal_number
from programs.cards.game import ROW_CHOICES, Game, Options
from programs.files.saves.card_text import parse_pile, pile_text
from programs.files.scores.bst.dates import OWN_FORM, read_date
from programs.files.store.disk import LARGEST_FILE, FileError
from programs.files.store.document import counted, read_document, typed, write_document
from programs.files.store.folder import Folder
from programs.games.menus import GAMES

_FORMAT = 1
MOST_GAMES = 100
MOST_KEYS = 20_000
_ROOM = LARGEST_FILE - 100


class PastGame(NamedTuple):
    game_id: str
    game: Game
    deal: Deal
    keys: str
    date: str
    won: bool
    helped: bool
    score: int
    moves: int

    @property
    def result(self) -> str:
        return ("Won" if self.won else "Lost") + (", helped" if self.helped else "")


def _as_json(past: PastGame) -> dict[str, object]:
    game, (deck, number) = past.game, past.deal
    return past._asdict() | {"game": game.name, **game.options._asdict(), "deal": number or pile_text(deck)}


def _parse_game(entry: dict[str, Any]) -> PastGame:
    options, cards = Options(typed(entry["rules"], bool), typed(entry["rows"], int)), entry["deal"]
    deal = Deal(parse_pile(cards)) if isinstance(cards, str) else numbered_deal(parse_deal_number(str(cards)))
    if options.rows not in ROW_CHOICES or sorted(deal.deck) != list(FULL_DECK):
        raise ValueError("that is no deal")
    counted(abs(typed(entry["score"], int)))
    return PastGame(
        typed(entry["game_id"], str),
        GAMES[entry["game"]](options),
        deal,
        typed(entry["keys"], str),
        read_date(entry["date"], OWN_FORM),
        typed(entry["won"], bool),
        typed(entry["helped"], bool),
        entry["score"],
        counted(entry["moves"]),
    )


class PastGames:
    def __init__(self, folder: Folder, program: str) -> None:
        self._folder = folder
        self._name = f"{program}.REV"

    def newest_first(self) -> list[PastGame]:
        games = read_document(
            self._folder, self._name, _FORMAT, lambda it: list(map(_parse_game, it["games"]))
        )
        return games or []

    def add(self, past: PastGame) -> None:
        """It takes the place of any earlier ending of the same game."""
        if len(past.keys) > MOST_KEYS:
            raise FileError(f"It has more than {MOST_KEYS} keys")
        with self._folder.locked():
            others = (other for other in self.newest_first() if other.game_id != past.game_id)
            entries = [_as_json(game) for game in (past, *others)][:MOST_GAMES]
            while len(json.dumps(entries)) > _ROOM:
                entries.pop()
            write_document(self._folder, self._name, _FORMAT, {"games": entries})

    def reset(self) -> str | None:
        """Returns the name under which the old file is kept."""
        with self._folder.locked(), self._folder.keeping_copy(self._name) as kept_as:
            write_document(self._folder, self._name, _FORMAT, {"games": []})
        return kept_as
