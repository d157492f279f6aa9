import pytest

from programs.cards.card import RANK_INDEXES, SUIT_SYMBOLS
from programs.files.store.folder import MemoryFolder
from programs.games.menus import GAMES
from programs.help.lessons import lesson_of
from programs.screens.inks import Ink
from programs.screens.table.spread import arrange
from programs.screens.table.view import layout_in, places_of
from programs.solver.search import untuned
from programs.solver.search.budget import Budget
from tests.plain.listener import Listener
from tests.player import Player, run
from tests.screens.test_narrow import face_of, targets, words_of
from vga import NARROW, WIDE, from_cp437, to_cp437


def moves_of(name, number=1):
    """The guided moves, and a finish that the search finds by the real rules."""
    game = GAMES[name]()
    plan = lesson_of(game, number)
    position, guided = plan.position, [step.move for step in plan.steps]
    for step in plan.steps:
        assert set(step.worse) <= {move for move, _ in game.legal_moves(position)}
        position = game.play(position, step.move)
    return guided, untuned.search(game, position, Budget(600))


def keys_of(name):
    return "<Enter>" + "".join(str(move) for part in moves_of(name) for move in part)


def lesson(name, **options):
    return Player(name, None, "--lesson", **options)


def shows(player, card):
    layout = layout_in(player.app.mode, player.lesson.game, player.lesson.playing.position)
    sprites = [
        sprite for place in places_of(layout) for sprite in arrange(place).sprites if sprite.card == card
    ]
    index = f"{RANK_INDEXES[card.rank]:<2}{SUIT_SYMBOLS[card.suit]}"
    return any(
        sprite.width < 5 or player.lines[sprite.y + 1][sprite.x + 1 :].startswith(index) for sprite in sprites
    )


@pytest.mark.parametrize("name", GAMES)
def test_a_lesson_has_a_goal_a_tip_and_a_small_finish(name):
    plan, (guided, finish) = lesson_of(GAMES[name]()), moves_of(name)
    cards = [card.up for pile in plan.position.piles.values() for card in pile]
    assert len(cards) == len(set(cards))
    assert (sum(step.is_tip for step in plan.steps), 3 <= len(guided) <= 7, 2 <= len(finish) <= 16) == (
        1,
        True,
        True,
    )
    text = plan.goal + plan.finish + "".join(step.text + "".join(step.worse.values()) for step in plan.steps)
    assert from_cp437(to_cp437(text)) == text


@pytest.mark.parametrize("size", [WIDE, NARROW])
@pytest.mark.parametrize("name", GAMES)
def test_a_lesson_is_won_by_taps_with_its_words_and_its_cards_in_view(name, size):
    player, (guided, finish) = lesson(name, size=size), moves_of(name)
    assert "The goal" in player.text
    taught = player.tap((20, 12)).lesson
    for move in (*guided, *finish):
        assert set(words_of(" ".join(taught.lines))) <= set(words_of(player.text))
        if move.source not in taught.game.turns:
            assert shows(player, taught.game.moved_cards(taught.playing.position, move)[0]), player.text
        position = taught.playing.position
        taken = taught.game.moved_cards(position, move) if name == "nestor" else ()
        in_hand = [card for card in taken if card in position["H"]]
        for key in filter(None, move):
            spots = [spot.area for spot in player.frame.spots if spot.key == key]
            if (name, key) == ("nestor", "H"):  # Each of its Hand cards is a target of its own.
                player.tap(
                    player.find(face_of(in_hand.pop()), min(spot.y for spot in spots if spot.width > 5) + 1)
                )
            else:
                player.tap(targets(player.frame)[key] if size == NARROW else spots[0][:2])
        assert player.app.message == ""
    assert "You have won!" in player.text
    assert (player.totals, list(player.folder.names())) == ({}, [f"{player.app.program.name}.OPT"])
    assert player.tap(player.find("Play", size.rows - 1 - (size == NARROW))).round.game.name == name


@pytest.mark.parametrize("name", GAMES)
def test_a_lesson_is_won_in_words(name):
    listener, (guided, finish) = Listener(name, None, "--lesson"), moves_of(name)
    assert "The goal" in listener.opening
    assert f"Type {' '.join(guided[0]).strip()}" in listener.opening
    assert "Now by yourself" in listener.say(*(" ".join(move) for move in guided))
    assert listener.say("look")
    assert listener.say(*(" ".join(move) for move in finish)).endswith("Say play or done.")
    assert "New to this game" not in listener.say("play")
    assert listener.round.game.name == name


def test_the_card_and_its_place_are_lit():
    player = lesson("sir-tommy").type("<Enter> HF H1")
    lit = player.app.theme[Ink.CHOSEN_BLACK], player.app.theme[Ink.CHOSEN_RED]
    assert (player.colours_at("3 ♣"), player.colours_at("4 ♦")) == lit
    assert "Click the 3♣, then its lit place, or type H 1" in player.status


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("H 1", "no card could follow it"),
        ("H 3", "8♠ is not one rank above or below 5♣"),
        ("H H", "this step asks for another move"),
        ("H 2235H H", "it leads away from the win"),
    ],
)
def test_a_wrong_move_gets_its_reason_and_another_try(keys, reason):
    player = lesson("golf").type("<Enter>" + keys[:-1])
    before = player.lesson.playing.position
    assert reason in player.type(keys[-1]).status
    assert player.lesson.playing.position == before


def test_a_deal_too_many_is_refused_even_in_a_game_that_could_go_on_for_ever():
    assert "leads away from the win" in lesson("stacker").type("<Enter> 142H H").status


def test_a_pair_goes_in_either_order_and_cards_by_a_drag_or_a_double_click():
    assert "Step 2" in lesson("nestor").type("<Enter> 31").text
    player = lesson("sir-tommy").type("<Enter>")
    cell = player.find("A ♠")
    assert "Step 2" in player.click(cell).wait(0.1).type("<Click {},{}>".format(*cell)).text
    assert "Step 3" in player.wait(1).down("4 ♦").hover((24, 3)).up((24, 3)).text


def test_esc_leaves_at_any_time_and_the_game_has_waited():
    player = Player("klondike", 1).type("5F").wait(5).type("<Tab>L <Enter> 1F 2").wait(60).type("<Esc>")
    assert ("Score 1  Moves 1  Errors 0  Time 0:05" in player.status, player.lesson) == (True, None)
    assert "Tab L: Lesson" in player.status
    assert "MAIN MENU" in lesson("golf").type("<Esc>").text


def test_play_goes_back_to_the_game_that_waits():
    player = Player("golf", 1).type("H ?L" + keys_of("golf") + "<Enter>")
    assert (player.round.deal.number, len(player.round.trail), "Lesson" in player.text) == (1, 1, False)


@pytest.mark.parametrize("name", GAMES)
def test_a_newcomer_is_offered_the_lesson_without_being_stopped(name):
    assert "The goal" in Player(name, 1).click("Tab L: Lesson").text
    assert "The goal" in Player(name, 1, size=NARROW).tap("Lesson").text
    assert Listener(name, 1).opening.endswith("New to this game? Say lesson.")


@pytest.mark.parametrize("keys", ["H", "H QY<Esc>", "<Tab>L" + keys_of("golf")])
def test_a_game_or_the_lesson_ends_the_offer_for_that_game_alone(keys):
    folder = MemoryFolder()
    Player("golf", 1, folder=folder).type(keys)
    assert "Lesson" not in Player("golf", 2, folder=folder).text
    assert "Lesson" in Player("nestor", 2, folder=folder).status


def test_lessons_done_are_united_between_programs_and_by_a_backup(tmp_path):
    golf, nestor = (lesson(name, folder=tmp_path / "here") for name in ("golf", "nestor"))
    golf.type(keys_of("golf"))
    nestor.type(keys_of("nestor"))
    lesson("stacker", folder=tmp_path / "there").type(keys_of("stacker"))
    run("PATIENCE", "--backup", tmp_path / "all.zip", "--dir", tmp_path / "here")
    assert (
        "--force" not in run("PATIENCE", "--import", tmp_path / "all.zip", "--dir", tmp_path / "there").stdout
    )
    assert (
        Player("PATIENCE", folder=tmp_path / "there").sitting.preferences.lessons_done
        == "golf nestor stacker"
    )


def test_an_option_lights_the_places_where_the_chosen_card_can_go():
    piles = {"1": "7H", "2": "8S", "3": "8C", "4": "8D", "5": "ks 2C"}
    for keys, lit in (("1", []), ("<Tab>I<Esc> 1", ["8 ♠", "8 ♣"])):
        player = Player.at("klondike", piles).type(keys)
        chosen = player.app.theme[Ink.CHOSEN_BLACK], player.app.theme[Ink.CHOSEN_RED]
        assert [card for card in ("8 ♠", "8 ♣", "8 ♦", "2 ♣") if player.colours_at(card) in chosen] == lit


@pytest.mark.parametrize("size", [WIDE, NARROW])
def test_klondikes_second_lesson_follows_the_first_and_can_be_won(size):
    player = lesson("klondike", size=size).type(keys_of("klondike") + "L<Enter>")
    for move in (move for part in moves_of("klondike", 2) for move in part):
        assert set(words_of(" ".join(player.lesson.lines))) <= set(words_of(player.text))
        assert player.type(str(move)).app.message == ""
    assert (player.lesson.number, "You have won!" in player.text) == (2, True)


def test_the_card_that_the_second_lesson_holds_back_would_lose_the_game():
    game, plan = GAMES["klondike"](), lesson_of(GAMES["klondike"](), 2)
    position = plan.position
    for step in plan.steps[:5]:
        position = game.play(position, step.move)
    (hasty,) = plan.steps[5].worse
    assert untuned.search(game, game.play(position, hasty), Budget(600)) is None


def test_the_second_lesson_opens_in_words():
    assert "lost in the Hand" in Listener("PATIENCE").say("lesson klondike 2")
