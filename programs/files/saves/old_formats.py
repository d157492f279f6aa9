"""Upgrades formats 1 and 2 of a saved game. Nothing else knows them."""

from itertools import pairwise
from typing import Any

from programs.cards.card import ACE
from programs.cards.deal import Chosen
from programs.cards.game import Game
from programs.cards.history import History, Step
from programs.cards.position import Position
from programs.cards.sight import cards_in_sight, seen_after
from programs.files.saves.format import Pending, Saved, from_document
from programs.files.store.document import typed
from programs.games.families.building import FOUNDATION_OF

DISCARD_TOKEN = "discarded for $"
"""In format 2, the token of a discarded game was this text followed by its winnings."""
_FEWEST_MOVES_IN_A_THINNED_GAME = 40
"""Format 1 dropped old steps from a trail of over 200 plays.

In a game whose Hand runs out, such a trail includes at least this many moves.
"""


def upgraded(document: dict[str, Any], kind: type[Game]) -> Saved:
    """Any exception means that the file is damaged."""
    if document["format"] > 1:
        return _with_aces_in_place(from_document(_from_format_2(document), kind))
    # Format 1 has no log, so its log starts at its position.
    helped = "solver" if typed(document["helped"], bool) else None
    as_format_2 = document | {"origin": document, "log": "", "seen": "", "helped": helped, "pending": None}
    saved = _with_aces_in_place(from_document(_from_format_2(as_format_2), kind))
    _check_trail(saved)
    saved = saved._replace(history=_with_cards_seen(saved))
    if saved.tally.won:  # Format 1 kept a won game in its file until the name was entered.
        pending = Pending("format 1", for_table=not saved.tally.unranked_because)
        return saved._replace(begun=saved.when, pending=pending)
    return saved


def _from_format_2(document: dict[str, Any]) -> dict[str, Any]:
    unknown = {"begun": None, "chosen": Chosen.UNKNOWN}
    if not (old := document["pending"]):
        return document | unknown
    is_discard = old["token"].startswith(DISCARD_TOKEN)
    pending = Pending(old["token"], old["counts"], old["for_table"], is_discard, old["name"], old["equals"])
    return document | unknown | {"begun": document["saved"], "pending": pending._asdict()}


def _with_aces_in_place(saved: Saved) -> Saved:
    """The first release let any Ace start any of Sir Tommy's Foundations."""
    game, origin = saved.tally.game, saved.history.origin
    if game.name != "sir-tommy" or not game.options.rules:
        return saved

    def mended(position: Position) -> Position:
        started = [position[name] for name in game.foundations if position[name]]
        in_place = {FOUNDATION_OF[pile[0].suit]: pile for pile in started if pile[0].rank == ACE}
        if len(in_place) < len(started):
            raise ValueError("a Foundation does not start with an Ace")
        return position.changed(dict.fromkeys(game.foundations, ()) | in_place)

    trail = tuple(Step(mended(before), move) for before, move in origin.trail)
    origin = origin._replace(position=mended(origin.position), trail=trail)
    tally = saved.tally._replace(position=mended(saved.tally.position))
    return saved._replace(tally=tally, history=saved.history._replace(origin=origin))


def _positions(history: History) -> list[Position]:
    return [*(step.before for step in history.origin.trail), history.origin.position]


def _check_trail(saved: Saved) -> None:
    """With no log to vouch for the position, each step of the trail must lead to the next."""
    game, origin, positions = saved.tally.game, saved.history.origin, _positions(saved.history)
    if game.undone(game.deal(saved.tally.deal.deck), positions[0]) != positions[0]:
        raise ValueError("the trail does not start at the deal")
    steps = enumerate(zip(origin.trail, positions[1:], strict=True))
    gaps = [index for index, (step, after) in steps if not _leads_to(game, step, after)]
    may_be_thinned = game.turns_without_end or (
        game.moves_without_end and saved.tally.moves >= _FEWEST_MOVES_IN_A_THINNED_GAME
    )
    # The steps that Undo could reach were never dropped.
    if gaps and (not may_be_thinned or gaps[-1] >= len(origin.trail) - origin.undoable):
        raise ValueError("the position cannot arise")


def _leads_to(game: Game, step: Step, after: Position) -> bool:
    """Sir Tommy's cards may have gone to other Foundations than they would now, so those go by rank."""
    played, homes = game.undone(game.play(*step), after), game.foundations
    played_home, home = (sorted([card.rank for card in at[name]] for name in homes) for at in (played, after))
    return played_home == home and played.changed({name: after[name] for name in homes}) == after


def _with_cards_seen(saved: Saved) -> History:
    game, positions = saved.tally.game, _positions(saved.history)
    seen = cards_in_sight(game, positions[0])
    for before, after in pairwise(positions):
        seen = seen_after(game, seen, before, after)
    return saved.history._replace(seen=seen)
