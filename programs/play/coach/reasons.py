"""Says, from the rules, what a played move lost that the better line kept.

The better line is played again after the player's move. The first of its moves that no longer works is what
was lost. If they all still work, the reason lies in whatever else the player's move changed.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from programs.cards.card import KING, Card, Pile
from programs.cards.game import Game, Move, Refusal
from programs.cards.position import HAND, SHOWN, Position
from programs.cards.sight import Seen
from programs.games.families.turning import TurningGame
from programs.play.wording import counted, listed
from programs.records.reviews import Habit
from programs.solver.search.untuned import honest_moves, standing

_MOST_CARDS_NAMED = 3


class Reason(NamedTuple):
    habit: Habit
    text: str
    leaves_card: bool = False
    """The better line's first move was still there afterwards, so its point is to leave this card."""


class _Transfer(NamedTuple):
    """A move that is not a turn, told by its cards, so that it can be looked for in another position."""

    move: Move
    cards: Pile
    onto: Card | None
    goes_home: bool
    words: str

    @property
    def card(self) -> Card:
        return self.cards[0]

    def is_like(self, other: "_Transfer", game: Game) -> bool:
        if game.matches_pairs:
            return set(self.cards) == set(other.cards)
        return (self.card, self.goes_home, self.onto is None) == (
            other.card,
            other.goes_home,
            other.onto is None,
        )


def reason_against(
    game: Game, before: Position, seen: Seen, better: Sequence[Move], own: Sequence[Move]
) -> Reason:
    """The line `own` is the player's move, and then advice's moves from there up to the next new card."""
    comparison = _Comparison(game, before, seen, better, own)
    reason = next(comparison.reasons(), None)
    reason = reason or Reason(
        Habit.OTHER, "No single rule tells them apart, but the better move did better in trial games."
    )
    return reason._replace(leaves_card=comparison.leaves_card)


def turns_from(game: Game, position: Position) -> Iterator[Position]:
    """Yield the position and, if the Hand can be turned without end, each that turning leads to."""
    reached = set()
    while position not in reached:
        reached.add(position)
        yield position
        if not (game.turns_without_end and position[HAND] + position[SHOWN]):
            return
        position = game.play(position, Move(game.turns[0]))


def within_reach(game: Game, position: Position) -> list[Card]:
    """Return the cards that turning brings to the top of the Hand."""
    return list(
        dict.fromkeys(card for at in turns_from(game, position) for card in at.piles.get(SHOWN, ())[-1:])
    )


def _transfer(game: Game, position: Position, move: Move) -> _Transfer:
    goes_home = move.target in game.home_targets(move.source)
    target = () if goes_home or game.matches_pairs else position.piles.get(move.target, ())
    cards = game.moved_cards(position, move)
    return _Transfer(move, cards, target[-1] if target else None, goes_home, game.describe(position, move))


def _transfers(game: Game, position: Position, line: Sequence[Move]) -> tuple[list[_Transfer], Position]:
    transfers = []
    for move in line:
        if move.source not in game.turns:
            transfers.append(_transfer(game, position, move))
        position = game.play(position, move)
    return transfers, position


class _Comparison:
    def __init__(
        self, game: Game, before: Position, seen: Seen, better: Sequence[Move], own: Sequence[Move]
    ) -> None:
        self._game, self._before, self._seen = game, before, seen
        self._after = game.play(before, own[0])
        self._better, self._better_end = _transfers(game, before, better)
        self._own, self._own_end = _transfers(game, before, own)
        self._played = None if own[0].source in game.turns else self._own[0]
        self._lost, self._replayed_end = self._replay()
        is_in_line = self._played and any(each.card == self._played.card for each in self._better)
        self.leaves_card = (
            bool(self._played and self._better and not is_in_line) and self._lost not in self._better[:1]
        )

    def reasons(self) -> Iterator[Reason]:
        """Yield the reasons that hold, the most telling first."""
        if self._lost and (reason := self._why_lost(self._lost)):
            yield reason._replace(text=reason.text + self._what_for())
        if self._played:
            yield from self._from_the_hand(self._played)
            yield from self._on_the_table(self._played)
        yield from self._by_score()
        if self._lost and not (self._played and self._played.cards == self._lost.cards):
            habit = Habit.PAIRING if self._game.matches_pairs else Habit.OTHER
            yield Reason(
                habit, f"After it, this was no longer possible: {self._lost.words}.{self._what_for()}"
            )

    def _replay(self) -> tuple[_Transfer | None, Position]:
        """Make the better line's moves after the player's. Return the first that fails, and where."""
        game, position, done = self._game, self._after, self._played
        for wanted in self._better:
            if done and done.is_like(wanted, game):
                done = None
                continue
            found = (
                after
                for at in turns_from(game, position)
                if at is position or wanted.card in at[SHOWN][-1:]
                for move, after in honest_moves(game, at)
                if move.source not in game.turns and _transfer(game, at, move).is_like(wanted, game)
            )
            if (following := next(found, None)) is None:
                return wanted, position
            position = following
        return None, position

    def _why_lost(self, lost: _Transfer) -> Reason | None:
        game, played, end = self._game, self._played, self._replayed_end
        is_in_hand = lost.card.down in end.piles.get(HAND, ()) or lost.card in end.piles.get(SHOWN, ())
        if game.turns_without_end and is_in_hand and lost.card not in within_reach(game, end):
            if not played:
                return Reason(
                    Habit.TURNING, f"The turn passed the {lost.card}, and it does not come to the top again."
                )
            if played.move.source == SHOWN:
                return Reason(Habit.DRAWING, _shifted(played.card, [lost.card]))
        if not played:
            if lost is not self._better[0]:
                return Reason(
                    Habit.TURNING, f"The turn spoilt a later move of the better line: {lost.words}."
                )
            more = len(self._better) - 1
            rest = f", and the {counted(more, 'move')} after it" if more else ""
            return Reason(Habit.TURNING, f"The turn gave up a move: {lost.words}{rest}.")
        if game.matches_pairs:
            taken, left = (
                [card for card in lost.cards if (card in played.cards) is is_gone]
                for is_gone in (True, False)
            )
            if taken and left:
                return Reason(Habit.PAIRING, f"It used up the {taken[0]}, which the {left[0]} needed.")
        elif played.card == lost.card or not game.targets:
            return None
        elif played.onto is not None and played.onto == lost.onto:
            return Reason(
                Habit.TAKING_A_PLACE,
                f"The {played.card} took the place on the {lost.onto} that the {lost.card} needed.",
            )
        elif played.onto is not None and played.onto in lost.cards:
            return Reason(Habit.COVERING, f"The {played.card} covered the {played.onto}, which was needed.")
        elif played.goes_home and played.card == lost.onto:
            return Reason(
                Habit.SENDING_HOME, f"The {played.card} went home, but the {lost.card} needed it to lie on."
            )
        elif (
            not (played.goes_home or lost.goes_home)
            and played.onto is lost.onto is None
            and game.interchangeable
        ):
            return Reason(Habit.SPACES, f"The {played.card} took the space that the {lost.card} needed.")
        return None

    def _what_for(self) -> str:
        """Name the face-down card that the better line turns up, if the player's line does not."""
        better, own = self._dug_piles(self._better_end), self._dug_piles(self._own_end)
        if better and better[0] not in own:
            return f" That was the way to turn up a card in {self._game.pile_name(better[0])}."
        return ""

    def _from_the_hand(self, played: _Transfer) -> Iterator[Reason]:
        game, before, card = self._game, self._before, played.card
        if played.move.source != SHOWN or not game.turns_without_end:
            return
        if isinstance(game, TurningGame) and game.cards_per_turn == 1:  # Taking a card shifts no other.
            if all(each.card != card for each in self._better):
                yield Reason(
                    Habit.DRAWING, f"The {card} was not needed yet. It could have waited in the Hand."
                )
        elif any(each.up not in self._seen for each in before[HAND]):
            again = (
                " It would have come round again."
                if card in within_reach(game, game.play(before, Move(game.turns[0])))
                else ""
            )
            yield Reason(
                Habit.DRAWING,
                f"Taking the {card} before the whole Hand was seen shifted the cards behind it.{again}",
            )
        elif all(each.card != card for each in self._better):
            start, end = (before, self._after) if self._lost else (self._better_end, self._replayed_end)
            left = within_reach(game, end)
            if gone := [each for each in within_reach(game, start) if each not in (card, *left)]:
                gone.sort(key=lambda each: not self._has_a_place(each, start))
                yield Reason(Habit.DRAWING, _shifted(card, gone[:_MOST_CARDS_NAMED]))
            yield Reason(
                Habit.DRAWING,
                f"The {card} was not needed yet. Held back, it could have shifted the Hand later.",
            )

    def _on_the_table(self, played: _Transfer) -> Iterator[Reason]:
        game, before, after, source = self._game, self._before, self._after, played.move.source
        better, own = self._dug_piles(self._better_end), self._dug_piles(after)
        if (
            better
            and own
            and (deep := _face_down(before[better[0]])) > (shallow := _face_down(before[own[0]]))
        ):
            where, other = game.pile_name(own[0]), game.pile_name(better[0])
            yield Reason(
                Habit.DIGGING,
                f"It dug in {where}, with {shallow} face down, and not in {other}, with {deep}.",
            )
        if not game.interchangeable or any(each.is_like(played, game) for each in self._better):
            return
        if source in game.interchangeable[0] and not after[source] and self._is_kept_for_a_king(source):
            yield Reason(Habit.SPACES, "It made a space, but no King was ready to fill it.")
        if played.goes_home and (builders := self._builders_on(played)):
            yield Reason(
                Habit.SENDING_HOME,
                f"The {played.card} went home, so the {listed(builders, 'or')} could no longer lie on it.",
            )
        if played.goes_home:
            return
        if rival := next(
            (each for each in self._better if each.card == played.card and each.goes_home), None
        ):
            yield Reason(
                Habit.OTHER, f"The {rival.card} could have gone home, but stayed in the way on the table."
            )
        if played.onto is None:
            yield Reason(
                Habit.SPACES,
                f"The {played.card} used up a space, which the better line keeps free or fills otherwise.",
            )
        elif (
            game.moves_without_end
            and len(played.cards) < len([card for card in before[source] if card.face_up])
            and self._is_run(source)
        ):
            yield Reason(
                Habit.BREAKING_A_RUN,
                f"It split the run in {game.pile_name(source)}, and covered the {played.onto}.",
            )
        elif all(each.onto != played.onto for each in self._better):
            yield Reason(
                Habit.COVERING,
                f"The {played.card} covered the {played.onto}, which the better line leaves free.",
            )

    def _by_score(self) -> Iterator[Reason]:
        game, start = self._game, standing(self._game, self._before)
        better, own = len(self._better), len(self._own)
        if standing(game, self._better_end) > max(start, standing(game, self._own_end)) and better > own > 0:
            habit = (
                Habit.PAIRING if game.matches_pairs else Habit.OTHER if game.targets else Habit.BREAKING_A_RUN
            )
            yield Reason(
                habit,
                f"It led to {counted(own, 'move')} before the next new card. The better line has {better}.",
            )
        elif not (self._played or self._lost) and self._better:
            yield Reason(
                Habit.TURNING, f"The turn came before a move that was ready: {self._better[0].words}."
            )

    def _dug_piles(self, end: Position) -> list[str]:
        piles = (key for key in self._game.sources if key != SHOWN and key in end.piles)
        return [key for key in piles if _face_down(end[key]) < _face_down(self._before[key])]

    def _has_a_place(self, card: Card, position: Position) -> bool:
        on_top = position.changed({SHOWN: (card,)})
        return any(move.source == SHOWN for move, _ in honest_moves(self._game, on_top))

    def _takes(self, position: Position, card: Card, target: str) -> bool:
        """Return whether the pile would take the card, if that were the Hand's."""
        try:
            self._game.play(position.changed({SHOWN: (card,)}), Move(SHOWN, target))
        except Refusal:
            return False
        return True

    def _is_kept_for_a_king(self, space: str) -> bool:
        game, after = self._game, self._after
        if SHOWN not in game.sources or any(
            self._takes(after, card, space) for card in self._seen if card.rank != KING
        ):
            return False
        moves = (
            move
            for at in turns_from(game, after)
            for move, _ in honest_moves(game, at)
            if at[move.source if move.target else space][1:] or move.source == SHOWN
        )
        return all(move.target != space for move in moves)

    def _builders_on(self, played: _Transfer) -> list[Card]:
        """Return the cards, not yet home or built, that could have been built on the card where it lay."""
        game, before, source = self._game, self._before, played.move.source
        if SHOWN not in game.sources or source not in game.targets:
            return []
        waiting = (
            card.up for name, pile in before.piles.items() if name not in game.foundations for card in pile
        )
        return sorted(card for card in waiting if card != played.card and self._takes(before, card, source))[
            :2
        ]

    def _is_run(self, source: str) -> bool:
        return SHOWN in self._game.sources and source in self._game.targets


def _face_down(pile: Pile) -> int:
    return sum(not card.face_up for card in pile)


def _shifted(taken: Card, gone: list[Card]) -> str:
    verb = "comes" if len(gone) == 1 else "come"
    return f"Taking the {taken} shifted the Hand, so the {listed(gone)} no longer {verb} to the top."
