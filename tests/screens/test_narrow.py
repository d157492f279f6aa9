"""Forty columns. At 360 px a column is 9 px and a row 16, so 5x3 cells are at least 44 px each way."""

import re

import pytest

from programs.cards.card import FULL_DECK, RANK_INDEXES, SUIT_SYMBOLS
from programs.cards.layout import Place, Spread
from programs.cards.sight import cards_in_sight
from programs.files.store.folder import MemoryFolder
from programs.games.menus import GAMES, MENUS
from programs.help.pages import Paragraph, pages_of
from programs.records.scores import Entry, table_lines
from programs.records.settings import Switch
from programs.screens.boxes import Box, notify
from programs.screens.flow import folded
from programs.screens.table.spread import arrange
from programs.screens.table.view import layout_in, places_of
from tests.dos.prompt import Prompt
from tests.monkey import check_in_view, play_one_game
from tests.player import WINS, Player, run
from tests.tools.gallery import SCREENS
from vga import NARROW, WIDE, MouseAction, Size, parse_keys

TALL = Size(40, 46)


def targets(frame):
    """For each key, the middle of 5x3 cells that all answer to it, or None."""
    columns, rows = frame.size
    keys = [
        [spot and spot.key for x in range(columns) for spot in [frame.spot_at((x, y))]] for y in range(rows)
    ]
    found = dict.fromkeys(spot.key for spot in frame.spots)
    for y in range(rows - 2):
        for x in range(columns - 4):
            if keys[y][x] and all(row[x : x + 5] == [keys[y][x]] * 5 for row in keys[y : y + 3]):
                found[keys[y][x]] = x + 2, y + 1
    return found


def face_of(card):
    return f"{RANK_INDEXES[card.rank]:<2}{SUIT_SYMBOLS[card.suit]}"


def words_of(text):
    return re.findall(r"[A-Za-z0-9]+", text)


@pytest.mark.parametrize("name", WINS)
def test_a_game_is_won_by_touch_alone_with_every_target_large_enough(name):
    twin = Player(name, WINS[name]["deal"]).type(WINS[name]["keys"])
    player = Player(name, WINS[name]["deal"], size=NARROW)
    for step in twin.round.trail:
        found = targets(player.frame)
        assert all(found.values()), player.text
        check_in_view(player)
        taken = [card for card in step.before.piles.get("H", ()) if name == "nestor" and "H" in step.move]
        taken = [card for card in taken if card in twin.round.game.moved_cards(*step)]
        for key in filter(None, step.move):
            # Each of Nestor's Hand cards is a target of its own.
            card = taken.pop() if key == "H" and taken else None
            player.tap(found[key] if card is None else player.find(face_of(card)))
    assert "You Have Won!" in player.text


@pytest.mark.parametrize("name", GAMES)
def test_random_play_on_a_tall_table_agrees_with_the_keys(name):
    assert play_one_game(name, 3, 60, size=TALL)["clicks"]


@pytest.mark.parametrize("size", [NARROW, TALL])
@pytest.mark.parametrize("name", [name for name in SCREENS if name != "file-box"])
def test_every_target_of_a_screen_is_large_enough(name, size):
    frame = SCREENS[name]().resize(size).frame
    assert frame.size == size
    assert not hasattr(frame, "spots") or all(targets(frame).values()), "\n".join(frame.lines())


@pytest.mark.parametrize("name", GAMES)
def test_the_narrow_table_shows_the_cards_that_the_wide_one_does(name):
    player = Player(name, 1, size=NARROW)
    game, position = player.round.game, player.round.position
    places = places_of(layout_in(player.app.mode, game, position))
    shown = {sprite.card for place in places for sprite in arrange(place).sprites if sprite.card.face_up}
    assert shown == cards_in_sight(game, position)


def codes(count, start=0):
    return " ".join(card.code for card in FULL_DECK[::-1][start : start + count])


@pytest.mark.parametrize(
    ("name", "piles"),
    [
        ("klondike", {"7": codes(6).lower() + " " + codes(13, 6), "H": codes(3, 30)}),
        ("canfield", {"4": codes(36), "F1": "AH"}),
        ("beleaguered-castle", {"8": codes(18)}),
        ("great-wall", {"J": codes(10), "P": codes(10, 10)}),
        ("sir-tommy", {"4": codes(26)}),
        ("russian-patience", {"4": codes(13)}),
        ("tower-of-hanoy", {"3": codes(9)}),
        *(("eliminate", dict.fromkeys("0987654321"[:n], codes(2 + -(-32 // n)))) for n in range(1, 11)),
    ],
)
def test_the_longest_piles_show_every_card_and_overlap_nothing(name, piles):
    player = Player.at(name, piles, size=NARROW).type("<Tab>3<Esc>")
    check_in_view(player)
    places = places_of(layout_in(player.app.mode, player.round.game, player.round.position))
    shown = {sprite.card for place in places for sprite in arrange(place).sprites}
    assert {card for place in places if place.room for card in place.cards if card.face_up} <= shown
    areas = [[sprite.area for sprite in arrange(place).sprites] for place in places]
    assert not any(
        a.overlaps(b) for n, mine in enumerate(areas) for a in mine for other in areas[:n] for b in other
    )


def test_a_game_with_no_narrow_layout_of_its_own_gets_its_piles_in_rows():
    game = GAMES["golf"]()
    position = Player("golf", 1).round.position
    places = list(super(type(game), game).narrow_layout(position, 30))
    assert [place.key for place in places] == [*"1234567H", ""]
    assert all(isinstance(place, Place) and place.spread in (Spread.DOWN, Spread.SQUARED) for place in places)
    assert all(s.area.right <= 40 and s.area.bottom <= 31 for place in places for s in arrange(place).sprites)


@pytest.mark.parametrize("name", ["best-scores", "reveal"])
def test_a_box_keeps_every_word(name):
    player = SCREENS[name]().resize(NARROW)
    box = player.app.screens[-1]
    assert isinstance(box, Box)
    assert set(words_of(" ".join(box.lines))) <= set(words_of(player.text))


@pytest.mark.parametrize("size", [WIDE, NARROW])
def test_a_box_that_is_too_long_has_more_pages(size):
    player = Player("PATIENCE", size=size)
    notify(player.app, "Import", *(f"Line {n}." for n in range(60)))
    pages = [player.resize(NARROW).resize(size).text, *(player.click("More").text for _ in range(3))]
    assert all(any(f"Line {n}." in page for page in pages) for n in range(60))


def test_the_fullest_score_table_folds_into_two_lines_an_entry():
    entry = Entry("W" * 20, "", 99, 999, 9999, 9999, 36_000)
    lines = folded(table_lines("klondike", (entry,) * 10, dated=False), 38)
    assert [line.split() for line in lines[10]] == [
        ["10", "W" * 20],
        ["99", "999", "9999", "9999", "10:00:00"],
    ]


@pytest.mark.parametrize("program", MENUS)
def test_the_help_keeps_every_word(program):
    player, text = Player(program, size=NARROW).type("?G"), ""
    while "Page 1 of" not in player.text or "Page 2 of" not in text:
        text += player.text
        player.tap((10, 34))
    paragraphs = [item for page in pages_of(program) for item in page.items if isinstance(item, Paragraph)]
    shown = iter(words_of(text))
    assert all(word in shown for paragraph in paragraphs for word in words_of(" ".join(paragraph)))


def test_a_long_message_is_shown_whole():
    player = Player("klondike", 6, size=NARROW).type("/Y")
    assert len(player.app.message) > 40
    assert " ".join(player.status.split()) == player.app.message


def test_the_buttons_of_a_review_that_do_not_fit_wait_behind_more():
    player = Player("golf", 2, "--replay", "H5", size=NARROW).tap("►")
    assert ("1/2" in player.status, "Graph" in player.text) == (True, False)
    assert "step by step" in player.tap("More").tap("Graph").text


def test_past_games_keep_their_choice_through_a_turn_of_the_phone():
    folder = MemoryFolder()
    for deal in range(1, 16):
        Player("golf", deal, folder=folder, off=[Switch.BST]).type("H QY")
    player = Player("PATIENCE", folder=folder).type("<F8>G" + "<Down>" * 9).resize(NARROW)
    assert ("8 to 14 of 15" in player.text, all(targets(player.frame).values())) == (True, True)
    assert "Deal 6 " in player.type("<Enter>").text


@pytest.mark.parametrize("sizes", [(WIDE, NARROW), (NARROW, WIDE), (NARROW, TALL)])
def test_a_change_of_size_in_the_middle_of_a_drag_loses_nothing(sizes):
    player = Player("klondike", 1, live=True, size=sizes[0]).type("N").wait(5)
    before = player.round.tally
    player.touch(MouseAction.PRESS, "A ♥").touch(MouseAction.MOVE, (20, 15)).resize(sizes[1])
    player.touch(MouseAction.MOVE, (3, 3)).touch(MouseAction.RELEASE, (3, 3))
    assert player.round.tally == before
    check_in_view(player)
    assert player.type("5F").pile("F1") == "AH"


@pytest.mark.parametrize(
    ("program", "taps"), [("PATIENCE", ["Other", "Sound", "Quit"]), ("ABROAD", ["sOund"])]
)
def test_the_setup_says_that_colours_need_width_and_still_sets_the_options(program, taps):
    player = Player(program, size=NARROW).tap("setUp")
    assert "80 columns" in player.text
    for text in (*taps, "Save"):
        player.tap(text)
    assert Switch.SOUND not in Player(program, folder=player.folder).app.settings.switches


def test_the_prompt_flows_and_keeps_its_line_through_a_change_of_size():
    prompt = Prompt().resize(NARROW).enter("CLS", "HELP").write("patience golf " + "x" * 30)
    assert words_of(prompt.output("HELP")) == words_of(prompt.text)[2:-5]
    assert prompt.resize(WIDE).text.endswith("C:\\>patience golf " + "x" * 30)


def test_narrow_dumps_forty_columns_and_takes_clicks_on_all_its_rows():
    lines = run(
        "PATIENCE", "golf", "--deal", 1, "--narrow", "--keys", "H<Click 38,34>", "--dump", "text"
    ).stdout
    assert [len(line) for line in lines.splitlines()] == [40] * 36
    assert "Moves 1" in lines
    assert "39,35" in run("PATIENCE", "--narrow", "--keys", "<Click 40,0>", "--dump", "text").stderr
    assert parse_keys("<Click 0,35>", NARROW)


def test_a_title_with_a_space_stays_in_its_column():
    player = Player("beleaguered-castle", 3, size=NARROW, off=[Switch.BST, Switch.RULES]).type("12 QQY <F8>G")
    assert "Beleaguered Castle" in player.text
