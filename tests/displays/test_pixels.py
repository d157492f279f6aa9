import functools

import pygame
import pytest

from tests.player import DATA
from vga import Buffer, Colour
from vga.window.geometry import letterboxed, opening_size
from vga.window.keyboard import key_name
from vga.window.painter import Painter, picture

PICTURES = sorted((DATA / "vga").glob("*.png"))


@functools.cache
def nearest(pixel):
    return min(Colour, key=lambda colour: sum(abs(a - b) for a, b in zip(colour.rgb, pixel, strict=True)))


def pixels(surface):
    data = pygame.image.tobytes(surface, "RGB")
    return [data[at : at + 3] for at in range(0, len(data), 3)]


def dump(name):
    return Buffer((DATA / "vga" / f"{name}.bin").read_bytes())


@pytest.mark.parametrize("path", PICTURES, ids=lambda path: path.stem)
def test_it_draws_pixel_for_pixel_what_dosbox_draws(path):
    buffer = dump(path.stem.removesuffix("_off"))
    buffer.blink = "blink" in path.stem
    ours = pixels(picture(buffer, blink_lit=not path.stem.endswith("_off")))
    palette = [bytes(colour.rgb) for colour in Colour]
    theirs = [palette[nearest(pixel)] for pixel in pixels(pygame.image.load(path))]  # saved as RGB565
    assert sum(a != b for a, b in zip(ours, theirs, strict=True)) == 0


def test_there_are_five_pictures_to_match():
    assert len(PICTURES) == 5


def test_the_cursor_blinks_and_only_changed_cells_are_repainted():
    buffer, surface = Buffer(), pygame.Surface((1440, 1080), depth=32)
    buffer.cursor = (1, 0)
    painter = Painter(surface, letterboxed(1440, 1080))
    assert painter.paint(buffer).size == (1440, 1080)
    assert surface.get_at((25, 38))[:3] == Colour.LIGHT_GREY.rgb
    assert painter.paint(buffer) is None
    assert painter.paint(buffer, cursor_lit=False) == pygame.Rect(18, 0, 18, 43)
    assert surface.get_at((25, 38))[:3] == (0, 0, 0)


@pytest.mark.parametrize("size", [(320, 240), (1000, 613), (777, 1400), (1440, 1080), (3840, 2160)])
def test_at_any_size_the_picture_is_4_to_3_and_a_pixel_belongs_to_the_cell_drawn_there(size):
    buffer, surface, grid = Buffer(), pygame.Surface(size, depth=32), letterboxed(*size)
    buffer.fill(0, 0, 80, 25, " ", 0x10)
    buffer.write(79, 24, " ", 0x40)
    Painter(surface, grid).paint(buffer)
    assert (grid.xs[-1] - grid.xs[0]) / (grid.ys[-1] - grid.ys[0]) == pytest.approx(4 / 3, abs=0.005)
    edge = [(x, grid.ys[-1] - 1) for x in range(size[0])] + [(grid.xs[-1] - 1, y) for y in range(size[1])]
    for point in edge:
        expected = {None: Colour.BLACK, (79, 24): Colour.RED}.get(grid.cell_at(*point), Colour.BLUE)
        assert nearest(surface.get_at(point)[:3]) == expected


@pytest.mark.parametrize(
    ("desktop", "size"), [((1920, 1080), (1280, 960)), ((1366, 768), (880, 660)), ((1080, 1920), (960, 720))]
)
def test_the_window_opens_at_a_size_that_suits_the_desktop(desktop, size):
    assert opening_size(*desktop) == size


def test_the_keypad_gives_arrows_only_without_num_lock():
    assert key_name(pygame.K_KP_8, 0, "") == "Up"
    assert key_name(pygame.K_KP_8, pygame.KMOD_NUM, "8") is None
    assert key_name(pygame.K_TAB, pygame.KMOD_LALT, "") is None
