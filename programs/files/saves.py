"""Unfinished games, one file each, holding all that resuming needs."""

import math
import os
import time
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from programs.cards.card import FULL_DECK, Pile
from programs.cards.deal import Deal
from programs.cards.game import ROW_CHOICES, Game, Move, Options
from programs.cards.position import Position
from programs.cards.round import Round, Step
from programs.cards.stopwatch import Stopwatch
from programs.files.disk import FileError
from programs.files.document import Damaged, read_document, typed, write_document
from programs.files.folder import Folder

_FORMAT = 1
_ENDING = ".SAV"
_COUNTERS = ("moves", "errors", "cheats", "undoable")

# Two letters a card, in lower case when it lies face down.
_CODE_OF = {card: card.code.replace("10", "T") for card in FULL_DECK}
_CODE_OF |= {card.down: code.lower() for card, code in _CODE_OF.items()}
_CARD_OF = {code: card for card, code in _CODE_OF.items()}


def _pile_text(pile: Pile) -> str:
    return "".join([_CODE_OF[card] for card in pile])


def _parse_pile(text: str) -> Pile:
    return tuple(_CARD_OF[text[at : at + 2]] for at in range(0, len(text), 2))


@lru_cache(maxsize=512)  # each save writes the whole trail again
def _position_text(position: Position) -> str:
    return f"{','.join(map(_pile_text, position.piles.values()))};{position.redeals};{position.marks}"


def _parse_position(text: str, names: list[str], dealt: Position) -> Position:
    """`dealt` is the game's first position, which has the same piles and cards as any other."""
    piles_text, redeals, marks = text.split(";")
    piles = dict(zip(names, map(_parse_pile, piles_text.split(",")), strict=True))
    position = Position({name: piles[name] for name in dealt.piles}, int(redeals), marks)
    if _cards(position) != _cards(dealt) or len(marks) != len(dealt.marks):
        raise ValueError("the position is not of this game")
    return position


def _cards(position: Position) -> list[int]:
    return sorted(card.up for pile in position.piles.values() for card in pile)


def _parse_move(keys: list[str], game: Game) -> Move:
    move = Move(*keys)
    if move.source not in (*game.sources, *game.singles, *game.turns) or move.target not in (
        "",
        *game.targets,
    ):
        raise ValueError("the move is not of this game")
    return move


class Saved(NamedTuple):
    name: str
    round: Round
    when: float


class SavedGames:
    def __init__(self, folder: Folder, undo_depth: int, now: Callable[[], float]) -> None:
        self._folder = folder
        self._undo_depth = undo_depth
        self._now = now

    def new_name(self, game: Game) -> str:
        """A name that no other game in play has, so that two running programs never share a file."""
        return f"{game.name}-{os.urandom(4).hex()}{_ENDING}".upper()

    def save(self, name: str, playing: Round) -> None:
        content = {
            "game": playing.game.name,
            "saved": time.time(),
            "options": playing.game.options._asdict(),
            "deal": playing.deal.number,
            "deck": _pile_text(playing.deal.deck),
            "piles": list(playing.position.piles),
            "position": _position_text(playing.position),
            "trail": [(_position_text(before), *move) for before, move in playing.trail],
            "undone": playing.undone,
            **{counter: getattr(playing, counter) for counter in _COUNTERS},
            "seconds": playing.stopwatch.seconds,
            "helped": playing.helped,
        }
        # The file is this game's alone, so it needs no lock. Waiting for the disk at each move would be felt.
        write_document(self._folder, name, _FORMAT, content, durable=False)

    def delete(self, name: str) -> None:
        self._folder.delete(name)

    def names(self, game: type[Game]) -> list[str]:
        """The game's files, newest first. Any that can't be read come before those, to be reported."""

        def saved_at(name: str) -> float:
            try:
                return read_document(self._folder, name, _FORMAT, lambda saved: float(saved["saved"])) or 0
            except FileError:
                return math.inf

        start = game.name.upper() + "-"
        names = (name for name in self._folder.names() if name.upper().startswith(start))
        return sorted((name for name in names if name.upper().endswith(_ENDING)), key=saved_at, reverse=True)

    def load(self, name: str, game: type[Game]) -> Saved | None:
        """None if it has gone. A damaged file is set aside, so that it is reported only once."""
        try:
            read = read_document(self._folder, name, _FORMAT, lambda document: self._parse(document, game))
        except Damaged as error:
            kept_as = name[: -len(_ENDING)] + ".BAD"
            self._folder.write(kept_as, self._folder.read(name) or b"")
            self._folder.delete(name)
            raise FileError(f"A saved game is damaged, and is kept as {kept_as}") from error
        return Saved(name, *read) if read else None

    def _parse(self, document: dict[str, Any], kind: type[Game]) -> tuple[Round, float]:
        options = Options(typed(document["options"]["rules"], bool), typed(document["options"]["rows"], int))
        deck, number = _parse_pile(document["deck"]), document["deal"]
        if (
            document["game"] != kind.name
            or options.rows not in ROW_CHOICES
            or sorted(deck) != list(FULL_DECK)
        ):
            raise ValueError("the deal is not of this game")
        game = kind(options)
        playing = Round(
            game, Deal(deck, None if number is None else typed(number, int)), self._undo_depth, self._now
        )
        dealt, names = playing.position, document["piles"]
        playing.position = _parse_position(document["position"], names, dealt)
        playing.trail = [
            Step(_parse_position(before, names, dealt), _parse_move(move, game))
            for before, *move in document["trail"]
        ]
        playing.undone = [_parse_move(move, game) for move in document["undone"]]
        for counter in _COUNTERS:
            setattr(playing, counter, typed(document[counter], int))
        seconds, when = float(document["seconds"]), float(document["saved"])
        if not (0 <= playing.undoable <= len(playing.trail) and 0 <= seconds < 1e9 and 0 <= when < 1e10):
            raise ValueError("a counter is out of range")
        playing.stopwatch = Stopwatch(self._now, seconds)
        playing.helped = typed(document["helped"], bool)
        playing.started = True
        return playing, when
