import pytest

from tests.gallery import GOLDEN, SCREENS, as_text


@pytest.mark.parametrize("name", SCREENS)
def test_a_screen_is_as_it_was_last_looked_at(name):
    assert as_text(SCREENS[name]().frame) == (GOLDEN / f"{name}.txt").read_text(encoding="utf-8")
