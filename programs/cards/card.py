"""The 52 cards, and how people write them."""

import re

ACE, JACK, KING = 1, 11, 13
CLUBS, DIAMONDS, HEARTS, SPADES = range(4)

RANK_INDEXES = ("", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
RANK_NAMES = ("", "Ace", *RANK_INDEXES[2:JACK], "Jack", "Queen", "King")
SUIT_LETTERS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
SUIT_NAMES = ("Clubs", "Diamonds", "Hearts", "Spades")

_FACE_DOWN = 52


class Card(int):
    """A card and which way up it lies. Face up it is 0-51 (AC AD AH AS 2C ... KS); face down, 52 more.

    Being an int, a card hashes quickly and indexes the solver's tables.
    """

    def __init__(self, number: int) -> None:
        self.rank = number % _FACE_DOWN // 4 + 1
        self.suit = number % 4
        self.red = self.suit in (DIAMONDS, HEARTS)
        self.face_up = number < _FACE_DOWN

    @property
    def up(self) -> "Card":
        return _CARDS[self % _FACE_DOWN]

    @property
    def down(self) -> "Card":
        return _CARDS[self % _FACE_DOWN + _FACE_DOWN]

    @property
    def code(self) -> str:
        """The card in plain letters, such as 10H."""
        return RANK_INDEXES[self.rank] + SUIT_LETTERS[self.suit]

    def __str__(self) -> str:
        return RANK_INDEXES[self.rank] + SUIT_SYMBOLS[self.suit]

    def __repr__(self) -> str:
        return self.code if self.face_up else self.code.lower()


Pile = tuple[Card, ...]
"""A pile has its bottom card first, so the top card is `pile[-1]`."""

_CARDS = tuple(Card(number) for number in range(2 * _FACE_DOWN))
FULL_DECK: Pile = _CARDS[:_FACE_DOWN]

_BY_CODE = {card.code: card for card in FULL_DECK}
# The last two are the selectors that phones put after a suit symbol.
_PLAIN_SPELLING = str.maketrans(SUIT_SYMBOLS + "♧♢♡♤", SUIT_LETTERS * 2, "\ufe0e\ufe0f")


def parse_card(word: str) -> Card:
    """Read 10H, th or 10♥. Raises ValueError for anything else."""
    code = word.upper().translate(_PLAIN_SPELLING).replace("T", "10")
    if code not in _BY_CODE:
        raise ValueError(f"{word[:12]!r} is not a card; write them like JD, 10H or 2♠")
    return _BY_CODE[code]


def parse_cards(text: str) -> Pile:
    """Read cards set apart by spaces, line ends, commas or semicolons."""
    return tuple(parse_card(word) for word in re.findall(r"[^\s,;\ufeff]+", text))


def face_down(cards: Pile) -> Pile:
    return tuple(card.down for card in cards)


def next_rank(rank: int) -> int:
    """Return the rank above, going round the corner from King to Ace."""
    return rank % KING + 1


def previous_rank(rank: int) -> int:
    """Return the rank below, going round the corner from Ace to King."""
    return (rank - 2) % KING + 1


def pips(card: Card) -> int:
    """Return what a card counts in the adding games, where court cards are worth 10."""
    return min(card.rank, 10)


def a_rank(rank: int) -> str:
    """Return a rank with its article: "a King", "an 8"."""
    return ("an " if rank in (ACE, 8) else "a ") + RANK_NAMES[rank]
