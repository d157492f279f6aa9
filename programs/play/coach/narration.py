"""Says the first move of a line: the card, the place, the keys, and why."""

from collections.abc import Sequence
from itertools import takewhile

from programs.cards.card import Card
from programs.cards.game import Game, Move
from programs.cards.position import HAND, SHOWN, TALON, Position
from programs.cards.sight import Seen, cards_in_sight
from programs.play.wording import counted

_MOVES_LOOKED_AT = 15


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def keys_for(move: Move) -> str:
    return " ".join(filter(None, move))


def what_was_played(game: Game, position: Position, move: Move) -> str:
    return "a turn of the Hand" if move.source in game.turns else game.describe(position, move)


def narrate(
    game: Game, position: Position, line: Sequence[Move], seen: Seen | None = None, explains: bool = False
) -> str:
    """Say a move, such as "7♣ to pile 2 (1 2), to turn up a card". Given the cards `seen`, name no other.

    If it `explains`, a turn that passes a card which could be played says why.
    """
    move = line[0]
    if move.source in game.turns:
        text = _turning(game, position, list(takewhile(move.__eq__, line)), seen)
        why = _why_turn(game, position, seen) if explains and seen is not None else ""
        return f"{text}. {why}" if why else text
    reason = _reason(game, position, line) or _general_reason(game, position, line)
    return f"{game.describe(position, move)} ({keys_for(move)}), {reason}"


def _why_turn(game: Game, position: Position, seen: Seen) -> str:
    if not game.turns_without_end:
        return ""
    moves = [move for move, _ in game.legal_moves(position) if move.source not in game.turns]
    can_draw = any(move.source == SHOWN for move in moves)
    is_looking = any(card.up not in seen for card in position[HAND])
    if can_draw and is_looking:
        card = position[SHOWN][-1]
        return f"Looking first is free: the {card} comes round again, but taking it would shift the Hand"
    if can_draw:
        return f"Taking the {position[SHOWN][-1]} now would shift the cards behind it"
    return "The other moves will keep" if moves and is_looking else ""


def _turning(game: Game, position: Position, turns: Sequence[Move], seen: Seen | None) -> str:
    key = turns[0].source
    if game.deals_rows:
        return f"deal from the Hand ({key})" + (f", {len(turns)} times" if len(turns) > 1 else "")
    if game.is_cheat(position, turns[0]):
        return f"cheat by turning one card ({key})"
    showing: list[Card | None] = []
    for turn in turns:
        hand, position = position[HAND], game.play(position, turn)
        showing.append(hand[len(position[HAND])].up if hand else None)
    card = showing[-1]
    if card is not None and (seen is None or card in seen):
        count = showing.index(card) + 1
        return f"turn until the {card} shows ({key})" + (f", {count} turns on" if count > 1 else "")
    if showing[0] is None:
        return f"turn the Hand back over ({key})"
    return f"turn the Hand ({key})" + (
        "" if card is None else ", to see a new card" if len(turns) == 1 else ""
    )


def _reason(game: Game, before: Position, line: Sequence[Move]) -> str:
    move, after = line[0], game.play(before, line[0])
    if game.is_won(after):
        return "to win"
    if after.face_down() < before.face_down() or (move.source == TALON and game.foundations and after[TALON]):
        return "to turn up a card"
    if _empties_its_pile(game, before, move, after):
        return f"to empty {game.pile_name(move.source)}"
    if len(line) == 1 or line[1].source in game.turns:
        return ""
    cards = game.moved_cards(after, line[1])
    options = (option for option, _ in game.legal_moves(before) if option.source not in game.turns)
    was_hidden = any(cards[0].down in pile for pile in before.piles.values())
    if was_hidden or any(set(game.moved_cards(before, option)) & set(cards) for option in options):
        return ""
    was_covered = cards[0] in before.piles.get(move.source, ())
    return f"to free the {cards[0]}" if was_covered else f"to play the {cards[0]} next"


def _general_reason(game: Game, before: Position, line: Sequence[Move]) -> str:
    """Say what the move, or the line up to its first turn, achieves."""
    move, after, end = line[0], game.play(before, line[0]), before
    moves = list(takewhile(lambda each: each.source not in game.turns, line[:_MOVES_LOOKED_AT]))
    for each in moves:
        end = game.play(end, each)
    if own := game.reason_for(before, move):
        return own
    if len(moves) > 1 and end.face_down() < before.face_down():
        return f"to turn up a card {counted(len(moves) - 1, 'move')} later"
    gain, in_all = (abs(game.score(at) - game.score(before)) for at in (after, end))
    if in_all > gain and len(moves) < _MOVES_LOOKED_AT:
        return f"to score {in_all} in {len(moves)} moves"
    left = after.piles.get(move.source, ())[-1:]
    if left and left[0] in cards_in_sight(game, before):
        return f"to uncover the {left[0]}"
    if gain:
        return f"to score {gain}"
    return "to get it out of the Hand" if move.source == SHOWN else "for a better position"


def _empties_its_pile(game: Game, before: Position, move: Move, after: Position) -> bool:
    """Emptying a pile is a gain only where cards move among piles, and this move takes no other space."""
    if not game.moves_without_end or move.source in (SHOWN, TALON) or after[move.source]:
        return False
    return move.target not in game.sources or bool(before[move.target])
