"""What is said of each table, and of each change to it."""

import random
import re

import pytest

from programs.cards.game import Move
from programs.cards.position import DISCARD, TALON
from programs.cards.sight import cards_in_sight
from programs.games.menus import GAMES
from programs.plain.speech import spoken
from programs.play.coach.narration import keys_for
from tests.plain.listener import Listener, cards_named
from tests.player import WINS


def wander(listener, plays):
    """Yields each random move with its answer, and the position before it."""
    choose, game = random.Random(1).choice, listener.round.game
    for _ in range(plays):
        before = listener.round.position
        if listener.round.won or not (moves := list(game.legal_moves(before))):
            return
        move, after = choose(moves)
        answer = listener.say(keys_for(move))
        assert listener.round.position == after
        yield before, move, answer


@pytest.mark.parametrize("name", GAMES)
def test_each_game_is_won_in_words(name):
    case = WINS[name]
    listener = Listener(name, case["deal"])
    assert "You have won." in listener.type(case["keys"])
    assert listener.round.moves == case["expect"]["moves"]


@pytest.mark.parametrize("name", GAMES)
def test_only_cards_in_sight_are_named_and_in_plain_words(name):
    listener = Listener(name, 3)
    game = listener.round.game
    assert set(cards_named(listener.opening)) <= cards_in_sight(game, listener.round.position)
    for before, _, answer in wander(listener, 40):
        in_sight = cards_in_sight(game, listener.round.position)
        assert set(cards_named(answer)) <= in_sight | cards_in_sight(game, before)
        looks = [listener.say(word) for word in ("look", "tops", "moves", "look 1", "look g", "look h")]
        assert set(cards_named(" ".join(looks))) <= in_sight
        assert re.fullmatch(r"[A-Za-z0-9 \n.,:;?'$-]+", " ".join((answer, *looks)))


@pytest.mark.parametrize("name", GAMES)
def test_look_names_every_card_that_matters(name):
    listener = Listener(name, 3)
    game = listener.round.game
    for _ in wander(listener, 25):
        position = listener.round.position
        spent = {card for pile in (DISCARD, TALON) for card in position.piles.get(pile, ())}
        named, in_sight = set(cards_named(listener.say("look"))), cards_in_sight(game, position)
        if name == "stacker":
            in_sight = {card for key in game.singles for card in position[key][:3] + position[key][-3:]}
        assert name == "dimaryp" or in_sight - spent <= named


@pytest.mark.parametrize("name", [name for name in GAMES if name != "eliminate"])
def test_a_card_that_comes_into_play_is_said_at_once(name):
    listener = Listener(name, 4)
    game = listener.round.game
    for before, move, answer in wander(listener, 60):
        after = listener.round.position
        new = cards_in_sight(game, after) - cards_in_sight(game, before)
        new -= set(after.piles.get(TALON, ())) if TALON not in game.sources and name != "golf" else set()
        assert new <= set(cards_named(answer)), move


@pytest.mark.parametrize("name", GAMES)
def test_moves_lists_each_legal_move_once(name):
    listener = Listener(name, 5)
    game = listener.round.game
    for _ in wander(listener, 10):
        lines = listener.say("moves").splitlines()
        listed = [Move(*line.partition(":")[0].split()) for line in lines if ":" in line]
        legal = [move for move, _ in game.legal_moves(listener.round.position)]
        assert len(set(listed)) == len(listed) and set(listed) <= set(legal)
        assert all(move in listed or Move(*reversed(move)) in listed for move in legal)


@pytest.mark.parametrize(
    ("name", "lines", "answer"),
    [
        ("klondike", ["2 3"], "five of clubs to pile 3. Pile 2: queen of clubs."),
        ("klondike", ["n"] * 9, "Hand turned over, 24 cards."),
        ("klondike", ["23", "undo"], "Undone. Pile 2: five of clubs. Pile 3: six of diamonds."),
        ("klondike", ["1f"], "Refused. The Foundation of Diamonds needs an Ace."),
        ("klondike", ["look 3"], "Pile 3: six of diamonds, on 2 face down."),
        ("accordion", ["hhhhh", "h"], "Pile 6: two of clubs. Fits: 6 on 5 and 6 on 3."),
        ("accordion", ["hhh", "3 2"], "king of clubs onto queen of clubs. 2 piles."),
        ("golf", ["h", "3"], "ace of clubs to the Talon. Pile 3: queen of hearts."),
        ("pyramid", ["look 2"], "Card 2: five of diamonds, covers nine of clubs and ten of diamonds."),
        (
            "dimaryp",
            ["h3", "h4"],
            "four of diamonds to place 4. Place 3 rests on five of clubs and four of diamonds."
            " Hand: jack of diamonds.",
        ),
        (
            "weddings",
            ["look a"],
            "A: queen of diamonds. It touches B: queen of clubs; G: two of clubs; I: king of diamonds.",
        ),
        (
            "weddings",
            ["ab"],
            "Match queen of diamonds with queen of clubs. Touching pairs: C with I, F with K and P with Z.",
        ),
    ],
)
def test_a_command_gets_only_what_changed(name, lines, answer):
    assert Listener(name, 2).say(*lines) == answer


@pytest.mark.parametrize(
    "line", ["23", "2 3", " 2\t3 \r\n", "2,3", "2-3", "2 to 3", "pile 2 to pile 3", "２３", "\ufeff23"]
)
def test_a_move_may_be_typed_in_any_usual_way(line):
    assert Listener("klondike", 2).say(line).startswith("five of clubs to pile 3.")


def test_a_key_may_be_spelt_out_or_come_on_the_next_line():
    listener = Listener("klondike", 7)
    assert listener.say("21", "35", "Next", "hand") == "H to?"
    assert listener.say("2", "HAND to foundation").startswith("ace of diamonds to the Foundation.")


def test_a_word_drops_half_a_move():
    assert Listener("klondike", 2).say("1", "tops", "23").startswith("five of clubs to pile 3.")


def test_the_keys_after_a_refusal_are_dropped():
    listener = Listener("klondike", 2)
    listener.say("1f 23")
    assert (listener.round.moves, listener.round.errors) == (0, 1)


def test_a_mistyped_word_moves_nothing_and_is_no_error():
    listener = Listener("klondike", 2)
    assert listener.say("hnit\x1b[2J") == '"hnit[2j" is no command here. Say help for the list.'
    assert (listener.round.started, listener.round.errors) == (False, 0)


def test_klondike_shows_its_hidden_cards_once_it_is_over():
    assert "face down" not in Listener("klondike", 2).say("n", "quit", "yes", "no", "look")


def test_no_symbol_is_spoken():
    assert spoken("10♦ on ♣ J♠ ╔═ Zoë\x07 -$52") == "ten of diamonds on jack of spades Zoë -$52."
