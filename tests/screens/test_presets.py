import pytest

from programs.files.options.settings import decode, encode, factory_settings
from programs.records.settings import Paint
from programs.screens.inks import Ink, Theme
from programs.screens.presets import HIGH_CONTRAST, MONOCHROME, PRESETS, RED_BLIND
from tests.player import DATA, Player
from tests.tools import colour_vision as vision
from vga import Colour

FACTORY = factory_settings("PATIENCE")
TEXT_INKS = set(Ink) - {Ink.BACKDROP, Ink.BLOCK}


def colours(preset):
    return preset.applied_to(FACTORY).colours


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_gives_each_paint_one_colour(preset):
    assert sorted(" ".join(preset.paints.values()).split()) == sorted(paint.name for paint in Paint)


@pytest.mark.parametrize(
    ("preset", "eye", "least"),
    [
        (HIGH_CONTRAST, vision.NORMAL, 7),
        (MONOCHROME, vision.NORMAL, 7),
        (RED_BLIND, vision.RED_BLIND, 4.5),
        (RED_BLIND, vision.GREEN_BLIND, 4.5),
    ],
)
def test_all_text_stands_out(preset, eye, least):
    theme = Theme(preset.applied_to(FACTORY))
    assert {ink for ink in TEXT_INKS if vision.contrast(*divmod(theme[ink], 16), eye) < least} == set()


def test_to_a_red_blind_eye_the_suits_differ_half_as_much_again_as_in_the_standard_colours():
    standard, preset = (
        vision.difference(paints[Paint.RED_SUITS], paints[Paint.BLACK_SUITS], vision.RED_BLIND)
        for paints in (FACTORY.colours, colours(RED_BLIND))
    )
    assert preset > 1.5 * standard


def test_monochrome_has_no_hue():
    assert set(colours(MONOCHROME).values()) == {Colour.BLACK, Colour.LIGHT_GREY, Colour.WHITE}


def is_light_on_dark(frame, text):
    y, line = next((y, line) for y, line in enumerate(frame.lines()) if y > 6 and text in line)
    ground, ink = divmod(frame.cell(line.index(text), y)[1], 16)
    return vision.contrast(ink, Colour.BLACK) > vision.contrast(ground, Colour.BLACK)


@pytest.mark.parametrize("key", "HMR")
def test_nothing_rests_on_colour_alone(key):
    player = Player("PATIENCE", 1).type(f"UP{key} QY")
    assert is_light_on_dark(player.frame, "Klondike") != is_light_on_dark(player.frame, "londike")
    player.type("K")
    assert is_light_on_dark(player.frame, "♥") != is_light_on_dark(player.frame, "♣")
    assert "╔═══╗" not in player.text
    assert "╔═══╗" in player.type("4").text


@pytest.mark.parametrize("program", ["PATIENCE", "ABROAD"])
def test_a_preset_is_saved_and_standard_takes_it_off(program, tmp_path):
    Player(program, folder=tmp_path).type("U PR S")
    player = Player(program, folder=tmp_path)
    assert player.app.settings == RED_BLIND.applied_to(factory_settings(program))
    assert player.type("U PS").app.settings == factory_settings(program)


def test_a_display_without_colour_does_not_change_what_is_saved(tmp_path):
    player = Player("PATIENCE", folder=tmp_path)
    player.app.do_without_colour()
    player.type("U S")
    assert (tmp_path / "PATIENCE.DAT").read_bytes() == encode("PATIENCE", FACTORY)


def test_the_sample_of_format_2_opens():
    settings = decode("PATIENCE", (DATA / "settings-2" / "PATIENCE.DAT").read_bytes())
    assert (settings.cues, settings.colours[Paint.RED_SUITS]) == (True, Colour.MAGENTA)
