"""What a game's file holds, and its JSON."""

from typing import Any, NamedTuple

from programs.cards.card import FULL_DECK
from programs.cards.deal import LAST_DEAL, Chosen, Deal
from programs.cards.game import ROW_CHOICES, Game, Options
from programs.cards.history import History, Origin, Step
from programs.cards.position import Position
from programs.cards.sight import cards_in_sight
from programs.cards.tally import Help, Tally
from programs.files.saves.card_text import parse_move, parse_pile, parse_position, pile_text, position_text
from programs.files.store.document import as_count, typed

FORMAT = 3
_COUNTERS = ("moves", "errors", "cheats")


class Pending(NamedTuple):
    """What is left to do for a game that has ended."""

    token: str
    """The token tells this ending from that of another copy of the same game."""
    counts: bool = True
    """Whether the game goes into the journal. A deal in which nothing was played has only its help noted."""
    for_table: bool = False
    given_up: bool = False
    """Whether it was discarded, or left for another deal, rather than played to its end."""
    name: str | None = None
    like_entries: int | None = None
    """How many entries just like this one the table had. It is set just before the entry is written."""


class Saved(NamedTuple):
    tally: Tally
    history: History
    when: float
    begun: float | None = None
    """The time of the first play. Releases before 2.0 did not keep it."""
    chosen: Chosen = Chosen.UNKNOWN
    pending: Pending | None = None

    def is_behind(self, other: "Saved") -> bool:
        """Return whether `other`, a copy of the same game, has all the play that this unfinished one has."""
        mine, theirs = self.history, other.history
        return not self.pending and mine.origin == theirs.origin and theirs.log.startswith(mine.log)


def as_document(saved: Saved) -> dict[str, object]:
    tally, (origin, log, seen) = saved.tally, saved.history
    return {
        "game": tally.game.name,
        "saved": saved.when,
        "begun": saved.begun,
        "chosen": saved.chosen,
        "options": tally.game.options._asdict(),
        "deal": tally.deal.number,
        "deck": pile_text(tally.deal.deck),
        "piles": list(tally.position.piles),
        "position": position_text(tally.position),
        **{counter: getattr(tally, counter) for counter in _COUNTERS},
        "seconds": tally.seconds,
        "helped": tally.helped.name.lower() if tally.helped else None,
        "seen": pile_text(sorted(seen)),
        "origin": {
            "position": position_text(origin.position),
            "trail": [(position_text(before), *move) for before, move in origin.trail],
            "undoable": origin.undoable,
            "undone": origin.undone,
        },
        "log": log,
        "pending": saved.pending and saved.pending._asdict(),
    }


def from_document(document: dict[str, Any], kind: type[Game]) -> Saved:
    """Any exception means that the file is damaged. Whether the log fits the position is not checked here."""
    options = Options(typed(document["options"]["rules"], bool), typed(document["options"]["rows"], int))
    deck, number = parse_pile(document["deck"]), document["deal"]
    if document["game"] != kind.name or options.rows not in ROW_CHOICES or sorted(deck) != list(FULL_DECK):
        raise ValueError("the deal is not of this game")
    if number is not None and not 1 <= typed(number, int) <= LAST_DEAL:
        raise ValueError("no deal has that number")
    game = kind(options)
    dealt, names = game.deal(deck), document["piles"]
    position = parse_position(document["position"], names, dealt)
    # A position that the game can't even show must fail here, and not at the table.
    cards_in_sight(game, position)
    moves, errors, cheats = (as_count(document[counter]) for counter in _COUNTERS)
    helped = Help[document["helped"].upper()] if document["helped"] else None
    seen = frozenset(card.up for card in parse_pile(document["seen"]))
    if not seen <= {card.up for pile in dealt.piles.values() for card in pile}:
        raise ValueError("a card is not of this game")
    return Saved(
        Tally(
            game, Deal(deck, number), position, moves, errors, cheats, _seconds(document["seconds"]), helped
        ),
        History(_origin(document["origin"], names, game, dealt), typed(document["log"], str), seen),
        _seconds(document["saved"]),
        None if document["begun"] is None else _seconds(document["begun"]),
        Chosen(document["chosen"]),
        _checked(Pending(**document["pending"])) if document["pending"] else None,
    )


def _seconds(value: float) -> float:
    if not 0 <= value < 1e10:
        raise ValueError("a time is out of range")
    return float(value)


def _checked(pending: Pending) -> Pending:
    return Pending(
        typed(pending.token, str),
        typed(pending.counts, bool),
        typed(pending.for_table, bool),
        typed(pending.given_up, bool),
        None if pending.name is None else typed(pending.name, str),
        None if pending.like_entries is None else as_count(pending.like_entries),
    )


def _origin(document: dict[str, Any], names: list[str], game: Game, dealt: Position) -> Origin:
    trail = tuple(
        Step(parse_position(before, names, dealt), parse_move(move, game))
        for before, *move in document["trail"]
    )
    if as_count(document["undoable"]) > len(trail):
        raise ValueError("Undo would reach past the trail")
    undone = tuple(parse_move(move, game) for move in document["undone"])
    return Origin(parse_position(document["position"], names, dealt), trail, document["undoable"], undone)
