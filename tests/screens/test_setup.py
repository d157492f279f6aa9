import shutil
from pathlib import Path

import pytest

from programs.records.settings import Paint, Switch
from programs.screens.inks import Ink
from programs.screens.setup.sample import AREAS
from tests.player import ROOT, Player
from vga import Colour

UNSAVED = "Changes made to System SetUp have not yet been saved"


def colour(player, paint):
    return player.app.settings.colours[paint]


def test_the_sample_reaches_every_colour_that_can_be_set():
    assert {paint for area in AREAS for paint in area.ink.value} == set(Paint)


def test_patiences_commands_are_the_manuals():
    player = Player("PATIENCE").type("U")
    assert player.lines[24].split() == ["Load", "Reset", "Save", "Quit", "?"]
    assert player.lines[17].split()[1:] == ["Cards", "Menus", "Backdrop", "Text", "Other"]


def test_the_face_is_clear_for_a_foreground_and_solid_for_a_background():
    player = Player("PATIENCE").type("UC")
    where = player.find("☺")
    assert "FOREground" in player.status
    assert player.type("<Down>").find("☻") == where
    assert "BACKground" in player.status
    assert player.type("<Right>").find("☻") != where


def test_enter_or_space_takes_the_next_colour_and_the_arrows_follow():
    player = Player("PATIENCE").type("UC")
    top, bottom = player.find("↓", row=19), player.find("↑", row=22)
    assert player.colours_at((top[0], 20)) & 0xF == Colour.RED
    assert player.colours_at((bottom[0], 21)) >> 4 == Colour.WHITE
    assert player.type("<Enter><Space>").find("↓", row=19)[0] == top[0] + 4
    assert player.colours_at("7 ♥") & 0xF == Colour.BROWN


def test_in_patience_left_and_right_clicks_and_the_colour_rows_change_colours():
    player = Player("PATIENCE").type("U").click("7 ♥")
    assert colour(player, Paint.RED_SUITS) == Colour.RED
    player.click("Cards").click("Q ♠").click("Q ♠", "Right")
    assert (colour(player, Paint.BLACK_SUITS), colour(player, Paint.FACE)) == (Colour.BLUE, Colour.BLACK)
    player.click((46 + 2 * 9, 20)).click((46 + 2 * 7, 21))
    assert (colour(player, Paint.BLACK_SUITS), colour(player, Paint.FACE)) == (9, 7)
    assert "☻" not in player.click((5, 5), "Middle").text


def test_other_shows_an_option_that_is_on_in_reverse_video():
    player = Player("PATIENCE").type("UO")
    assert player.colours_at("Sound") == 0x70
    assert player.type("SBEH").colours_at("Sound") == 0x07
    assert player.click("Mouse").app.settings.switches == {Switch.RULES}
    assert player.folder.names() == []


def test_unsaved_changes_get_a_warning_and_last_until_the_program_ends(tmp_path):
    player = Player("PATIENCE", folder=tmp_path).type("UOSQQ")
    assert UNSAVED in player.text
    assert "SYSTEM SETUP" in player.type("N").lines[0]
    assert player.type("QY GH").ear.heard == []
    assert Player("PATIENCE", folder=tmp_path).app.is_on(Switch.SOUND)
    assert UNSAVED not in Player("PATIENCE").type("UOSQSQ").text


@pytest.mark.parametrize(
    ("program", "change", "reset"), [("PATIENCE", "C<Enter>Q", "R"), ("ABROAD", "F", "D")]
)
def test_save_load_and_reset(program, change, reset, tmp_path):
    Player(program, folder=tmp_path).type("U" + change + "S")
    player = Player(program, folder=tmp_path)
    assert colour(player, Paint.RED_SUITS) == Colour.MAGENTA
    assert player.type("U" + reset).app.settings == player.sitting.factory_settings
    assert colour(player.type("L"), Paint.RED_SUITS) == Colour.MAGENTA


def test_colours_take_effect_in_play():
    player = Player("PATIENCE", 1).type("U C<Enter> B<Down><Enter> QQY K")
    assert player.colours_at("A ♥") & 0xF == Colour.MAGENTA
    assert player.colours_at((14, 15)) >> 4 == player.colours_at("7", row=1) >> 4 == Colour.CYAN


@pytest.mark.parametrize(("program", "reset"), [("PATIENCE", "Reset"), ("ABROAD", "Default")])
def test_black_on_black_still_shows_the_way_back(program, reset):
    player = Player(program)
    player.app.settings = player.app.settings._replace(colours=dict.fromkeys(Paint, 0))
    assert player.wait(0).colours_at("setUp", row=24) != 0
    assert player.type("U").colours_at(reset, row=24) != 0
    assert player.click(reset, row=24).app.settings == player.sitting.factory_settings


def test_abroads_options_start_as_the_manual_says():
    text = " ".join(Player("ABROAD").type("U").text.split())
    for option in ("bsT", "Errors", "Hot keys", "sOund", "rUles", "floAt", "Mouse"):
        assert f"{option} [on]" in text
    assert all(option in text for option in ("float Rate [16]", "riGht button [H]", "mIddle button [Q]"))
    assert "Foreground Background Load Default Save" in text


def test_abroads_options_toggle_by_letter_or_by_click():
    player = Player("ABROAD").type("U TEHOUA")
    assert player.app.settings.switches == {Switch.MOUSE}
    assert player.click("sOund").type("M").app.settings.switches == {Switch.SOUND}


def test_the_arrows_take_abroads_highlight_to_every_area():
    player, reached, waiting = Player("ABROAD").type("U"), set(), [AREAS[0]]
    setup = player.app.screens[-1]
    while waiting:
        area = waiting.pop()
        for key in ("<Up>", "<Down>", "<Left>", "<Right>"):
            setup.area = area
            assert player.type(key).find("►") == setup.area.marker
            waiting += [setup.area] * (setup.area not in reached)
            reached.add(setup.area)
    assert reached == set(AREAS)


def test_in_abroad_f_and_b_or_the_two_buttons_change_the_area():
    player = Player("ABROAD").type("U<Right>FB")
    assert (colour(player, Paint.BLACK_SUITS), colour(player, Paint.FACE)) == (Colour.BLUE, Colour.BLACK)
    before = player.app.theme[Ink.LABEL]
    assert player.click("Labels").click("Labels", "Right").colours_at("Labels") == before + 0x11


def test_the_float_rate_goes_round_from_1_to_20_and_is_disabled_with_float():
    player = Player("ABROAD").type("U")
    assert [player.type("R").app.settings.float_rate for _ in range(5)] == [17, 18, 19, 20, 1]
    assert player.click("float Rate", "Right").app.settings.float_rate == 20
    assert player.type("AR").app.settings.float_rate == 20
    assert "[--]" in player.text


def test_the_buttons_take_a_command_from_the_little_menu_or_any_key():
    player = Player("ABROAD", 1).type("UG")
    assert "<Key>" in player.text
    player.click("Next").type("I K c Q F")
    assert len(player.click((1, 1), "Right").round.position["H"]) == 1
    assert "From:C" in player.click((1, 1), "Middle").status


def test_a_file_that_is_not_ours_is_reported_and_kept_when_saving(tmp_path):
    (tmp_path / "PATIENCE.DAT").write_bytes(bytes(range(99)))
    player = Player("PATIENCE", folder=tmp_path)
    assert "PATIENCE.DAT is not ours" in player.status
    assert "kept as PATIENCE.001.DAT" in player.type("US").status
    assert (tmp_path / "PATIENCE.001.DAT").read_bytes() == bytes(range(99))


def test_saving_never_writes_to_the_factory_file(tmp_path, monkeypatch):
    factory = shutil.copy(ROOT / "ABROAD.DAT", tmp_path)
    monkeypatch.setattr("programs.files.options.settings._factory_path", lambda program: Path(factory))
    assert "factory's copy" in Player("ABROAD", folder=tmp_path).type("UFS").status
    assert Path(factory).read_bytes() == (ROOT / "ABROAD.DAT").read_bytes()
