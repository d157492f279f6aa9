import random

import pytest

from programs.cards.card import FULL_DECK
from programs.cards.deal import LAST_DEAL, numbered_deal, parse_deal_number, parse_deck
from programs.games.nestor import PILES, Nestor
from tests.player import cards

DEAL_ONE = [card.code for card in numbered_deal(1).deck]


def test_deal_numbers_are_freecells():
    assert numbered_deal(1).deck[:8] == cards("JD 2D 9H JC 5D 7H 7C 5H")
    assert numbered_deal(617).deck[:8] == cards("7D AD 5C 3S 5S 8C 2D AH")
    assert sorted(numbered_deal(LAST_DEAL).deck) == list(FULL_DECK)


@pytest.mark.parametrize(
    "text",
    [
        " ".join(DEAL_ONE).lower(),
        ",".join(DEAL_ONE).replace("10", "T"),
        "\ufeff  " + ",\r\n".join(DEAL_ONE) + ";\n",
        " ".join(map(str, numbered_deal(1).deck)),
        "\t".join(f"{card}\ufe0f" for card in numbered_deal(1).deck),
    ],
)
def test_a_deck_may_be_written_in_many_ways(text):
    assert parse_deck(text).deck == numbered_deal(1).deck


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (DEAL_ONE[1:], "52 cards, not 51; missing: JD"),
        (["2D", *DEAL_ONE[1:]], "2D is in the deck more than once; missing: JD"),
        (["1X", *DEAL_ONE[1:]], "'1X' is not a card"),
    ],
)
def test_a_wrong_deck_is_refused_by_its_card(words, cause):
    with pytest.raises(ValueError, match=cause):
        parse_deck(" ".join(words))


def test_a_deal_number_may_be_padded_or_grouped():
    assert [parse_deal_number(text) for text in (" 007 ", "#617", "1,000,000")] == [7, 617, 1_000_000]


@pytest.mark.parametrize("text", ["", "0", "-1", "2147483648", "1.5", "1,2,3", "²", "9" * 5000])
def test_a_wrong_deal_number_is_refused(text):
    with pytest.raises(ValueError, match="from 1 to 2147483647"):
        parse_deal_number(text)


def test_nestor_deals_no_pair_into_a_pile():
    chance = random.Random(1)
    by_pile = tuple(FULL_DECK[(index % 8 * 6 + index // 8)] for index in range(48)) + FULL_DECK[48:]
    for deck in (FULL_DECK, by_pile, *(tuple(chance.sample(FULL_DECK, 52)) for _ in range(300))):
        position = Nestor().deal(deck)
        assert all(len({card.rank for card in position[key]}) == 6 for key in PILES)
        assert sorted(card for pile in position.piles.values() for card in pile) == list(FULL_DECK)
