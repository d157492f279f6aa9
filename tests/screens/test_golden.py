import pytest

from tests.tools.gallery import GOLDEN, SCREENS, as_text, frame_of, narrow_text


@pytest.mark.parametrize("name", SCREENS)
def test_a_screen_is_as_it_was_last_looked_at(name):
    assert as_text(frame_of(name)) == (GOLDEN / f"{name}.txt").read_text(encoding="utf-8")


def test_the_narrow_screens_are_as_they_were_last_looked_at():
    assert narrow_text() == (GOLDEN / "narrow.txt").read_text(encoding="utf-8")
