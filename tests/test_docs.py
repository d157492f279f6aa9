"""The docs' links, test names and examples are real."""

import re
import textwrap

import pytest

import vga
from programs.files.scores.bst.layout_file import load_layout
from programs.play.coach import par
from tests.player import ROOT, run

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]


def read(path):
    return (ROOT / path).read_text(encoding="utf-8")


def example(page, language):
    return textwrap.dedent(re.search(rf"```{language}\n(.*?) *```", read(page), re.DOTALL)[1])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https:)([^)#]+)#?([^)]*)\)", read(page)):
        assert (page.parent / target).exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", read(page.parent / target), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings
            ]


def test_every_test_named_for_a_feature_of_the_manuals_exists():
    defined = {
        name for path in (ROOT / "tests").rglob("*.py") for name in re.findall(r"def (\w+)", read(path))
    }
    named = set(re.findall(r"`(test_\w+)`", read("tests/MANUALS.md")))
    assert named
    assert named - defined == set()


def test_every_flag_is_documented():
    flags = set(re.findall(r"--[a-z]+", run("ABROAD", "--help").stdout))
    assert flags - set(re.findall(r"--[a-z]+", read("docs/playing.md"))) == set()


def test_the_example_program_on_vga_works(monkeypatch):
    display = vga.Headless(vga.parse_keys("<Click 7,9> <Esc>"))
    monkeypatch.setattr(vga, "open_display", lambda *_, **__: display)
    with pytest.raises(SystemExit):
        exec(example("docs/engineering/vga.md", "python"), {})
    assert display.buffer.cell(7, 9) == ("♥", 0x1E)


def test_the_example_layout_loads(tmp_path):
    (tmp_path / "mine.toml").write_text(example("docs/old-files.md", "toml"))
    assert load_layout(tmp_path / "mine.toml", "PATIENCE").size == 3400


def test_ci_runs_the_readmes_test_command():
    (command,) = (line for line in read("README.md").splitlines() if "bin/pytest" in line)
    assert command in read(".ci/run").splitlines()


def test_par_is_the_documented_fair_share_of_each_game():
    won = re.findall(r"^\|.*/\d+ \| (\d+) \|$", read("docs/engineering/solver.md"), re.MULTILINE)
    assert list(map(int, won)) == list(par.WINS.values())
