import time

import pytest

from programs.files.scores.score_file import ScoreFile
from programs.files.store.folder import MemoryFolder
from programs.games.menus import MENUS
from programs.records.scores import Entry
from programs.records.settings import Switch
from programs.screens.inks import Ink
from tests.player import DATA, WINS, Player
from vga import Close, Drop

PROMPT = "Your name?"


def names(player, game):
    return [entry.name for entry in player.tables[game]]


def with_full_golf_table():
    folder = MemoryFolder()
    for _ in range(10):
        ScoreFile(folder, "PATIENCE").record("golf", Entry("Old", score=35, errors=1))
    return folder


def test_a_name_is_asked_for_and_the_new_entry_is_highlighted_over_the_prompt():
    player = Player("golf", 2).type(WINS["golf"]["keys"]).type("Zoëx<Backspace><Space>S?&€")
    x, y = player.find("Zoë S?&")
    assert player.frame.cursor == (x + 7, y)
    player.type("<Enter>")
    assert player.tables["golf"] == (Entry("Zoë S?&", "", 0, 0, 35, 13, 0),)
    assert player.colours_at("Zoë") == player.app.theme[Ink.HIGHLIGHT]
    assert player.find("Shuffle")[1] > player.find("Zoë")[1]


def test_patience_takes_20_characters_and_abroad_15_and_the_date():
    assert names(Player("golf", 1).type("HQY" + "x" * 30 + "<Enter>"), "golf") == ["x" * 20]
    (entry,) = Player("weddings", 10).type("BF AB CD IN <Esc>QQY" + "x" * 30 + "<Enter>").tables["weddings"]
    assert entry.name == "x" * 15
    assert abs(time.mktime(time.strptime(entry.date, "%m/%d/%y")) - time.time()) < 2 * 86400


def test_the_last_name_is_offered_again_and_typing_replaces_it(tmp_path):
    Player("golf", 1, folder=tmp_path).type("HQYAnn<Enter>")
    player = Player("golf", 1, folder=tmp_path).type("HQY<Enter> P HQYBob<Enter> P HQY<Backspace>o<Enter>")
    assert names(player, "golf") == ["Ann", "Ann", "Bob", "Boo"]


def test_mouse_buttons_type_nothing_but_enter_can_be_clicked():
    player = Player("golf", 1).type("HQYAl").click((5, 5), "Right").click((5, 5), "Middle").click("<Enter>")
    assert names(player, "golf") == ["Al"]


def test_closing_the_program_at_the_prompt_records_a_name_that_was_typed():
    player = Player("golf", 1).type("HQYEve")
    player.loop.handle(Close())
    assert (names(player, "golf"), player.loop.running) == (["Eve"], False)


def test_a_result_must_beat_the_last_entry():
    equal = Player("golf", 1, folder=with_full_golf_table()).type("1HQY")
    assert ("Shuffle" in equal.text, PROMPT in equal.text, "Old" in equal.text) == (True, False, False)
    better = Player("golf", 1, folder=with_full_golf_table()).type("HQY")
    assert PROMPT in better.text


def test_with_the_bst_off_no_entry_is_attempted():
    player = Player("golf", 1).type("BHQY")
    assert ("Shuffle" in player.text, player.folder.read("PATIENCE.BST")) == (True, None)


def test_a_stacked_deck_or_the_rules_off_stays_off_the_table():
    deck = " ".join(card.code for card in Player("golf", 1).round.deal.deck)
    assert "the deck was stacked" in Player("golf", None, "--deck", deck).type("HQY").text
    assert (
        "the rules were off" in Player("weddings", 10, off=[Switch.RULES]).type("BF AB CD IN <Esc>QQY").text
    )


@pytest.mark.parametrize("program", MENUS)
def test_look_at_all_shows_every_table_in_turn_and_brings_back_a_deleted_file(program, tmp_path):
    player = Player(program, folder=tmp_path).type("BL")
    for game in MENUS[program]:
        assert f"{game.title.upper()}: Best Scores Table" in player.text
        assert player.text.count("9999") == 20
        assert "Reset Table" in player.text
        player.type("C")
    assert "Reset Table" not in player.text
    assert (tmp_path / f"{program}.BST").exists()


def test_the_tables_scroll_across_the_screen():
    player = Player("PATIENCE", live=True).type("BL").wait(0.15)
    assert player.find("Name")[0] > player.wait(1).find("Name")[0]


def test_patience_resets_one_table_at_once_and_keeps_the_old_file():
    player = Player("nestor", 1, folder=with_full_golf_table()).type("23 QQYAnn<Enter>Q BGR")
    assert (names(player, "golf"), names(player, "nestor")) == ([], ["Ann"])
    assert b"Old" in player.folder.read("PATIENCE.001.BST")


def test_abroad_gives_a_last_chance_before_a_reset():
    player = Player("weddings", 10).type("BF AB CD IN <Esc>QQYAnn<Enter>Q BWR")
    assert "Are You Sure?" in player.text
    assert "Ann" in player.type("N").text
    assert names(player.type("RY"), "weddings") == []


def test_a_damaged_file_gives_its_message_in_the_score_box_until_a_reset(tmp_path):
    (tmp_path / "patience.bst").write_bytes(b"rubbish")
    player = Player("golf", 1, folder=tmp_path).type("HQY")
    assert "PATIENCE.BST is cut short" in player.text
    assert (tmp_path / "patience.bst").read_bytes() == b"rubbish"
    assert PROMPT in player.type("Q BGR Q G HQY").text
    assert (tmp_path / "PATIENCE.001.BST").read_bytes() == b"rubbish"


def test_a_read_only_file_gives_its_message_in_the_score_box(tmp_path):
    Player("PATIENCE", folder=tmp_path).type("BG")
    (tmp_path / "PATIENCE.BST").chmod(0o444)
    player = Player("golf", 1, folder=tmp_path).type("HQYAnn<Enter>")
    assert "Cannot write PATIENCE.BST: it is read-only" in player.text
    assert (names(player, "golf"), "Shuffle" in player.text) == ([], True)


def test_export_and_import_on_the_bst_screen(home):
    exporter = Player("golf", 1).type("HQYAnn<Enter>Q BX<Enter>")
    assert len((home / "PATIENCE.BST").read_bytes()) == 3800
    assert "already exists" in exporter.type("C X<Enter>").text
    importer = Player("PATIENCE").type("BI 'patience.bst'<Enter>")
    assert "Golf: added Ann, score 35" in importer.text
    assert "Cannot read nothing" in importer.type("C I nothing<Enter>").text


def test_dropping_a_file_on_the_window_offers_to_import_it():
    player = Player("golf", 1)
    player.loop.handle(Drop(str(DATA / "format-1" / "PATIENCE.BST")))
    assert names(player, "klondike") == []
    assert names(player.type("Y"), "klondike") == ["Zoë"]


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Søren", "Soren"),
        ("João", "Joao"),
        ("O’Brien", "O'Brien"),
        ("Иван", "Ivan"),
        ("Rene\u0301e", "Renée"),
        ("Joa\u0303o", "Joao"),
        ("ÅßÑü", "ÅßÑü"),
        ("Ann🙂", "Ann"),
        ("x" * 19 + "Жx", "x" * 19 + "Z"),
    ],
)
def test_a_name_keeps_the_letters_that_cp437_has_and_gets_the_nearest_for_the_rest(typed, kept):
    assert names(Player("golf", 1).type(f"HQY{typed}<Enter>"), "golf") == [kept]
