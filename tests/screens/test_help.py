import pytest

from programs.games.menus import GAMES, MENUS
from programs.help.pages import Example, Paragraph, pages_of, pages_on
from programs.play.commands import ChooseStyle
from programs.records.settings import Style
from programs.screens.help_screen import parts_of
from tests.player import Player, program_of
from tests.tools.gallery import SCREENS
from vga import from_cp437, to_cp437


def title(player):
    return player.lines[1].strip(" ─")


@pytest.mark.parametrize("program", MENUS)
@pytest.mark.parametrize(
    ("keys", "page"), [("", "MAIN MENU"), ("U", "SYSTEM SETUP"), ("B", "BEST SCORES TABLE (BST)")]
)
def test_f1_a_question_mark_or_a_click_opens_that_screens_page(program, keys, page):
    assert title(Player(program).type(keys + "<F1>")) == page
    assert title(Player(program).type(keys + "?")) == page
    assert title(Player(program).type(keys).click("?", row=24)) == page


@pytest.mark.parametrize("key", ["Q", "<Esc>"])
def test_help_opens_over_a_box_and_goes_back_to_it(key):
    player = Player("golf", 1).type("Q").click("?", row=24)
    assert title(player) == "GOLF"
    assert "Are You Sure?" in player.type(key).text


def test_help_keeps_a_first_command():
    assert Player("klondike", 1).type("5?QF").round.tally.score == 1


def test_forward_backward_and_glossary_go_in_the_manuals_order():
    player = Player("golf", 1).type("?")
    assert player.lines[24].split() == ["Forward", "Backward", "Glossary", "Quit"]
    titles = [title(player.type(key)) for key in "GFFFFB"]
    bst = "BEST SCORES TABLE (BST)"
    assert titles == ["GLOSSARY", "MAIN MENU", "SYSTEM SETUP", bst, "ACCORDION", bst]


@pytest.mark.parametrize("name", GAMES)
def test_each_game_has_objective_rules_scoring_commands_and_an_example(name):
    game = GAMES[name]()
    items = [item for page in pages_of(program_of(name).name) if page.topic == name for item in page.items]
    lines = [item for item in items if isinstance(item, Paragraph)]
    assert {"Objective", "Rules", "Scoring", "Commands"} <= {line.heading for line in lines}
    assert {*game.turns, "U", "Q"} <= {line.key for line in lines}
    assert any(isinstance(item, Example) for item in items)
    assert title(Player(name, 1).type("?")) == game.title.upper()


@pytest.mark.parametrize("program", MENUS)
def test_every_page_fits_the_screen_and_the_font(program):
    mode = Player(program).app.mode
    for page in pages_of(program):
        assert len(parts_of(page, mode)) == 1, page.title
        text = "".join("".join(item) for item in page.items if isinstance(item, Paragraph))
        assert " = " not in text, page.title
        assert from_cp437(to_cp437(text)) == text


@pytest.mark.parametrize("program", MENUS)
def test_the_help_credits_the_originals(program):
    text = Player(program).type("?GB").text
    assert all(words in text for words in ("David A. Cowles", "CoCoWare", "independent"))


@pytest.mark.parametrize("program", MENUS)
def test_the_index_leads_to_every_topic_by_mouse_and_by_keys(program):
    player, topics = Player(program).type("?"), dict.fromkeys(page.topic for page in pages_of(program))
    for topic in topics:
        first = next(page.title for page in pages_of(program) if page.topic == topic)
        assert title(player.click("Index", row=23).click(f" {first.partition(' (')[0]} ")) == first.upper()
    assert title(player.type("I" + "E" * (1 + (program == "PATIENCE")) + "<Enter>")) == "EXTRAS"
    assert title(player.type("I <Down> <Esc>")) == "EXTRAS"


@pytest.mark.parametrize("name", GAMES)
def test_each_games_page_tells_of_the_mouse_and_touch(name):
    assert "Click or tap" in Player(name, 1).type("?").text


@pytest.mark.parametrize("style", ["1993", "standard"])
@pytest.mark.parametrize(
    "name", ["columns", "extras", "options", "calendar", "statistics", "review", "old-scores"]
)
def test_the_help_opens_from_each_of_our_own_screens(name, style):
    player = SCREENS[name]()
    player.app.send(ChooseStyle(Style(style)))
    topic = player.app.screens[-1].help_topic
    assert title(player.type("<F1>")) == pages_on(player.app.program.name, topic)[0].title.upper()
