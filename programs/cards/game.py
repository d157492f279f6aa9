"""What a game must provide. Play and its refusals rest on `Game.play`, and so does each win of the solver."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from programs.cards.card import Card, Pile
from programs.cards.layout import Layout, in_narrow_rows
from programs.cards.position import DISCARD, HAND, SHOWN, TALON, Position


class Refusal(Exception):
    """A command breaks the rules. The message tells the player why."""


class WrongCard(Exception):
    """A move is legal, but it would not take the card that the player pointed at. The message says why."""


class Move(NamedTuple):
    """One command, or two. Dealing and turning are Moves too, though the counter leaves them out."""

    source: str
    target: str = ""

    def __str__(self) -> str:
        """Return the keys that make it."""
        return self.source + self.target


class RankedFirst(StrEnum):
    """A count that outranks the score, by its heading."""

    CHEAT = "Cheat"
    PILES = "Piles"


class Options(NamedTuple):
    rules: bool = True
    """The rules are on, unless the player has switched them off."""
    rows: int = 4
    """The number of rows, in the games that offer a choice."""


STANDARD = Options()
ROW_CHOICES = (4, 5)
PILE_NUMBER_COMMAND = "&# of pile"
Keys = tuple[str, ...]
_PILE_NAMES = {HAND: "the face-down Hand", SHOWN: "the Hand", TALON: "the Talon", DISCARD: "the discards"}


class Game(ABC):
    """The rules of one game. It holds no cards: each method takes a position."""

    # Every game sets these five.
    name: str
    """The game's name on the command line and in files."""
    menu_key: str
    """The game's key in the menu, which is one of the capitals in its title."""
    title: str
    summary: str
    commands: tuple[str, ...]
    """The game's own part of the command line, with & before each key."""

    # The rest have defaults. These are for the command line at the table.
    block_width: int | None = None
    """The width of the block before each command, where the manual draws it narrower than usual."""
    prompts: tuple[str, ...] = ()
    """The prompts for a move's commands, where they are not the program's usual two."""
    most_narrow_rows = 99
    """The most rows that the narrow layout has a use for. It is centred in any more."""

    # These say which keys make which moves.
    turns: Keys = ()
    """Commands that deal or turn cards."""
    cheat_key: str | None = None
    """The one of `turns` that cheats."""
    singles: Keys = ()
    """Commands that are a whole move."""
    sources: Keys = ()
    targets: Keys = ()
    self_matching: Keys = ()
    """Sources that, given twice, make a move instead of cancelling."""
    two_digit_keys = False
    takes_from_whole_pile = False
    """A move is about a pile as a whole, so any of its cards stands for it."""
    interchangeable: tuple[Keys, ...] = ()
    """Groups of piles that the rules treat alike."""

    # These are for the scores, and for the coach.
    high_score_wins = True
    ranked_first: RankedFirst | None = None
    played_for_money = False
    variant_of: "type[Game] | None" = None
    """A variant takes that game's place in the menu if an option says so. It has no Best Scores Table."""
    offers_rows = False
    reveals_at_end = False
    is_always_winnable = False
    deals_rows = False
    """A turn deals to several piles, rather than showing one card."""
    foundations: Keys = ()
    """The names of the Foundation piles."""

    def __init__(self, options: Options = STANDARD) -> None:
        self.options = options

    # Every game defines these five.

    @abstractmethod
    def deal(self, deck: Pile) -> Position: ...

    @abstractmethod
    def move(self, position: Position, source: str, target: str) -> Position:
        """Judge and make a move whose source has passed `check_source`. A single has no `target`."""

    @abstractmethod
    def score(self, position: Position) -> int:
        """Return what the game would score if it ended now."""

    @abstractmethod
    def is_won(self, position: Position) -> bool: ...

    @abstractmethod
    def layout(self, position: Position) -> Layout: ...

    def narrow_layout(self, position: Position, last_row: int) -> Layout:
        """Lay the table out in forty columns. A finger needs 5x3 cells of each pile that has a key."""
        return in_narrow_rows(self.layout(position), last_row)

    # The rules of a move, which a game overrides where it differs.

    def turn(self, position: Position, key: str) -> Position:
        """Carry out one of `turns`."""
        raise Refusal("This game has no Hand")

    def source_card(self, position: Position, key: str) -> Card:
        """Return the card that a source offers. Refuses if it has none."""
        if not position[key]:
            empty = {SHOWN: "No Hand card is face up", TALON: "The Talon is empty"}
            raise Refusal(empty.get(key, f"Pile {key} is empty"))
        return position[key][-1]

    def check_source(self, position: Position, key: str) -> None:
        """Refuse a first command that cannot start a move."""
        if key not in self.sources and key not in self.singles:
            if self.foundations:
                raise Refusal("Cards never come back from a Foundation")
            raise Refusal("Cards never come back from the Talon")
        self.source_card(position, key)

    def is_whole_move(self, position: Position, key: str) -> bool:
        """Return whether this first command needs no second."""
        return key in self.singles or key in self.turns

    def play(self, position: Position, move: Move) -> Position:
        """Return the position after `move`. Raises Refusal if the rules forbid it."""
        source, target = move
        if source in self.turns and not target:
            return self.turn(position, source)
        self.check_source(position, source)
        if self.is_whole_move(position, source) == bool(target):
            raise Refusal("That move takes one command" if target else "That move takes two commands")
        if target in self.turns and target not in self.targets:
            raise Refusal("The chosen card can't go there, and is put back")
        if target and (target not in self.targets or (target == source and source not in self.self_matching)):
            raise Refusal(f"A card cannot be moved to {target}")
        return self.move(position, source, target)

    def candidate_targets(self, source: str) -> Keys:
        """Return the targets that are worth trying, which must include every one that could be legal."""
        return self.targets

    def legal_moves(self, position: Position) -> Iterator[tuple[Move, Position]]:
        """Yield every move that `play` allows, with where it leads. Turns come last."""
        for source in (*self.sources, *self.singles, *self.turns):
            try:
                if source not in self.turns:
                    self.check_source(position, source)
            except Refusal:
                continue
            for target in ("",) if self.is_whole_move(position, source) else self.candidate_targets(source):
                move = Move(source, target)
                try:
                    after = self.play(position, move)
                except Refusal:
                    continue
                yield move, after

    # What the coach and the quick moves ask.

    def home_targets(self, source: str) -> Keys:
        """Return the commands that could send `source` to a Foundation, likeliest first."""
        return ("F",) if self.foundations else ()

    def is_safe_at_home(self, position: Position, card: Card) -> bool:
        """Return whether no other card could need `card` where it is. A Foundation must be ready for it."""
        return False

    def canonical(self, position: Position) -> Position:
        """Return one form for all positions that differ only in which interchangeable pile is which."""
        for names in self.interchangeable:
            position = position.changed(
                dict(zip(names, sorted(position[name] for name in names), strict=True))
            )
        return position

    def is_cheat(self, position: Position, move: Move) -> bool:
        """With no card left to turn, Cheat only turns the Hand over, which is free."""
        return move.source == self.cheat_key and bool(position[HAND])

    # The counters, and Undo.

    def score_at_table(self, position: Position) -> int:
        return self.score(position)

    def dollars(self, score: int) -> int:
        """Return the winnings: the deck costs 52, and each card on a Foundation pays 5."""
        return 5 * score - 52 if self.played_for_money else 0

    def score_remark(self, position: Position) -> str:
        """Return why the result differs from the score at the table, where it does."""
        return ""

    def piles_left(self, position: Position) -> int:
        """Return how many piles are left, in the games that rank by that."""
        return 0

    def undone(self, earlier: Position, now: Position) -> Position:
        """Return what undoing back to `earlier` gives."""
        return earlier

    # Animation.

    def dealing_steps(self, deck: Pile) -> Iterator[tuple[Position, Pile]]:
        """Yield stages of the deal that are worth watching, each with the cards to light up."""
        return iter(())

    def track(self) -> Keys:
        """Return the keys of the places that floating cards pass in order, instead of flying straight."""
        return ()

    # What Finish and the no-move notice ask.

    def is_as_good_as_won(self, position: Position) -> bool:
        """Return whether only routine is left, for a player who has seen every card."""
        return False

    def is_won_however_cards_lie(self, position: Position) -> bool:
        """Return whether routine wins, in whatever order the hidden cards are."""
        return False

    @property
    def turns_without_end(self) -> bool:
        """Whether the Hand can be gone through again and again."""
        return False

    @property
    def moves_without_end(self) -> bool:
        """Whether play can go round in circles, as it can wherever cards move among like piles."""
        return bool(self.interchangeable)

    # Wording.

    @property
    def matches_pairs(self) -> bool:
        """Whether a move's second command names a card to match, and not a place to go to."""
        return "Match:" in self.prompts

    def moved_cards(self, position: Position, move: Move) -> Pile:
        """Return the cards that a legal move takes, the chief one first. It must be no turn."""
        return position[move.source][len(self.play(position, move)[move.source]) :]

    def check_cards(self, position: Position, move: Move, pointed_at: Sequence[Card]) -> str:
        """Raise Refusal if the move is illegal, and WrongCard if it would leave one of these cards behind.

        Return what the player is to be told about the move, if anything.
        """
        self.play(position, move)
        for card in pointed_at:
            if card not in self.moved_cards(position, move):
                raise WrongCard(f"{card} does not go there")
        return ""

    def describe(self, position: Position, move: Move) -> str:
        """Return a legal move that is no turn, in words that can stand inside a sentence."""
        place = (
            "the Foundation"
            if move.target == "F" and "F" not in self.sources
            else self.pile_name(move.target)
        )
        return f"{self.moved_cards(position, move)[0]} to {place}"

    def reason_for(self, position: Position, move: Move) -> str:
        """Return why a good player makes this move, where only this game's own terms can say."""
        return ""

    def pile_name(self, name: str) -> str:
        """Return a pile of a position, as it is called in a sentence."""
        return _PILE_NAMES.get(name, f"pile {name}")


def key_name(game: Game, key: str) -> str:
    """Return what the command line calls a key, such as Next 3."""
    return next(label.replace("&", "") for label in game.commands if f"&{key}" in label)


def matching(cards: Pile) -> str:
    return f"match {cards[0]} with {cards[1]}"


def deal_row(position: Position, piles: Keys) -> Position:
    """Turn a card from the Hand onto each of `piles`. Refuses if the Hand is empty."""
    if not position[HAND]:
        raise Refusal("The Hand is empty")
    return position.dealt(piles)
