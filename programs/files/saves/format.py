"""What a .SAV holds, and its JSON in each format."""

from itertools import pairwise
from typing import Any, NamedTuple

from programs.cards.card import FULL_DECK
from programs.cards.deal import LAST_DEAL, Deal
from programs.cards.game import ROW_CHOICES, Game, Options, Refusal
from programs.cards.history import History, Origin, Step
from programs.cards.position import Position
from programs.cards.sight import Seen, cards_in_sight, seen_after
from programs.cards.tally import Help, Tally
from programs.files.saves.card_text import parse_move, parse_pile, parse_position, pile_text, position_text
from programs.files.scores.bst.dates import OWN_FORM, read_date
from programs.files.store.document import counted, typed

FORMAT = 2
_COUNTERS = ("moves", "errors", "cheats")
_FEWEST_MOVES_IN_200_PLAYS = 40
"""Where the Hand comes to an end. Stacker has the most turns to a move: three, and 40 to begin with."""


class Pending(NamedTuple):
    """What is left to do for a game that has ended."""

    token: str
    """Tells this ending from that of another program which had resumed the same game."""
    counts: bool
    """In the statistics."""
    for_table: bool
    date: str
    name: str | None = None
    equals: int | None = None
    """Set just before the entry is written: how many entries just like it the table had."""


class Saved(NamedTuple):
    tally: Tally
    history: History
    when: float
    pending: Pending | None = None


def as_document(saved: Saved) -> dict[str, object]:
    tally, (origin, log, seen) = saved.tally, saved.history
    return {
        "game": tally.game.name,
        "saved": saved.when,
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


def parse_document(document: dict[str, Any], kind: type[Game]) -> Saved:
    """Whatever it trips over means that the file is damaged. Whether the log fits is not checked here."""
    options = Options(typed(document["options"]["rules"], bool), typed(document["options"]["rows"], int))
    deck, number = parse_pile(document["deck"]), document["deal"]
    if document["game"] != kind.name or options.rows not in ROW_CHOICES or sorted(deck) != list(FULL_DECK):
        raise ValueError("the deal is not of this game")
    if number is not None and not 1 <= typed(number, int) <= LAST_DEAL:
        raise ValueError("no deal has that number")
    game, has_log = kind(options), document["format"] > 1
    dealt, names = game.deal(deck), document["piles"]
    seconds, when = float(document["seconds"]), float(document["saved"])
    if not (0 <= seconds < 1e9 and 0 <= when < 1e10):
        raise ValueError("a time is out of range")
    if has_log:
        helped = Help[document["helped"].upper()] if document["helped"] else None
    else:
        helped = Help.SOLVER if typed(document["helped"], bool) else None
    moves, errors, cheats = (counted(document[counter]) for counter in _COUNTERS)
    position = parse_position(document["position"], names, dealt)
    tally = Tally(game, Deal(deck, number), position, moves, errors, cheats, seconds, helped)
    # Format 1 has no log, so its log starts at its position.
    origin = _parse_origin(document["origin"] if has_log else document, names, tally, dealt)
    if not has_log:
        return Saved(tally, History(origin, "", _seen_along(game, origin)), when)
    seen = frozenset(card.up for card in parse_pile(document["seen"]))
    if not seen <= {card.up for pile in dealt.piles.values() for card in pile}:
        raise ValueError("a card is not of this game")
    pending = document["pending"] and _parse_pending(Pending(**document["pending"]))
    return Saved(tally, History(origin, typed(document["log"], str), seen), when, pending or None)


def _parse_pending(pending: Pending) -> Pending:
    return Pending(
        typed(pending.token, str),
        typed(pending.counts, bool),
        typed(pending.for_table, bool),
        read_date(pending.date, OWN_FORM),
        None if pending.name is None else typed(pending.name, str),
        None if pending.equals is None else counted(pending.equals),
    )


def _parse_origin(document: dict[str, Any], names: list[str], tally: Tally, dealt: Position) -> Origin:
    game = tally.game
    trail = tuple(
        Step(parse_position(before, names, dealt), parse_move(move, game))
        for before, *move in document["trail"]
    )
    undone = tuple(parse_move(move, game) for move in document["undone"])
    origin = Origin(parse_position(document["position"], names, dealt), trail, document["undoable"], undone)
    positions = [*(step.before for step in trail), origin.position]
    gaps = [
        index
        for index, (step, after) in enumerate(zip(trail, positions[1:], strict=True))
        if not _leads_to(game, step, after)
    ]
    # Steps were dropped only from a trail of over 200 plays, and never those that Undo could reach.
    may_have_gaps = game.turns_without_end or (
        game.moves_without_end and tally.moves >= _FEWEST_MOVES_IN_200_PLAYS
    )
    first_undoable = len(trail) - counted(origin.undoable)
    if first_undoable < 0 or game.undone(dealt, positions[0]) != positions[0]:
        raise ValueError("the trail does not start at the deal")
    if gaps and (not may_have_gaps or gaps[-1] >= first_undoable):
        raise ValueError("the position cannot arise")
    # After a gap nothing vouches for a position, so let the game trip over it here if it is going to.
    for index in gaps:
        cards_in_sight(game, positions[index + 1])
        list(game.legal_moves(positions[index + 1]))
    return origin


def _leads_to(game: Game, step: Step, after: Position) -> bool:
    try:
        played = game.undone(game.play(*step), after)
    except Refusal as refusal:
        raise ValueError("a move in the trail is against the rules") from refusal
    # The first release let any Ace start any of Sir Tommy's Foundations.
    homes = game.foundations
    played_home, home = (sorted([card.rank for card in at[name]] for name in homes) for at in (played, after))
    return played_home == home and played.changed({name: after[name] for name in homes}) == after


def _seen_along(game: Game, origin: Origin) -> Seen:
    positions = [*(step.before for step in origin.trail), origin.position]
    seen = cards_in_sight(game, positions[0])
    for before, after in pairwise(positions):
        seen = seen_after(game, seen, before, after)
    return seen
