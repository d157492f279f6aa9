import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from programs.files.scores.bst import codec
from programs.files.scores.bst.fields import Field
from programs.files.scores.bst.layout_file import load_layout, own_layout
from programs.files.scores.score_file import ScoreFile
from programs.files.store.disk import FileError
from programs.files.store.folder import MemoryFolder
from programs.records.scores import Entry, place_of, ranked
from tests.player import DATA
from vga import from_cp437

PATIENCE, ABROAD = own_layout("PATIENCE"), own_layout("ABROAD")
BINARY = load_layout(DATA / "binary-layout.toml", "PATIENCE")
SAMPLE = (DATA / "format-1" / "PATIENCE.BST").read_bytes()
ZOE = Entry("Zoë", "", 2, -12, 87, 3, 754)


def test_patiences_layout_byte_for_byte():
    unused = b" " * 20 + b"9" * 18
    record = b"Zo\x89" + b" " * 17 + b" 2" + b"-12" + b"  87" + b"   3" + b"  754"
    data = codec.encode(PATIENCE, {"eliminate": (ZOE,)})
    assert data == unused * 30 + record + unused * 69
    assert len(data) == 3800


def test_abroads_layout_byte_for_byte():
    unused = b" " * 15 + b"99/99/99" + b"9" * 16
    record = b"Ann" + b" " * 12 + b"06/19/93" + b" 48" + b" 120" + b"   0" + b"   61"
    data = codec.encode(ABROAD, {"florentine": (Entry("Ann", "06/19/93", 0, 48, 120, 0, 61),)})
    assert data == unused * 10 + record + unused * 79
    assert len(data) == 3510


def test_a_quite_different_layout_byte_for_byte():
    unused = b"\xe7\x03\x0f\x27\x0f\x27\x63" + b"99:99" + bytes(22)
    record = b"\xf4\xff\x57\x00\x03\x00\x02" + b"12:34" + b"\0Zo\x89" + bytes(18)
    data = unused * 60 + record + unused * 39
    assert codec.encode(BINARY, {"eliminate": (ZOE,)}) == data
    assert codec.decode(BINARY, data.replace(b"\x89\0\0", b"\x89\0x"), "X")["eliminate"] == (ZOE,)


def test_length_prefixed_text():
    field = Field(1, 6, "counted-text")
    assert field.text_bytes("Annabel") == b"\x05Annab"
    assert field.read_text(b"x\x03Annxx") == "Ann"
    with pytest.raises(ValueError, match="a length of 9"):
        field.read_text(b"x\x09Annxx")


def test_a_real_count_stops_one_short_of_all_nines():
    entry = codec.as_stored(PATIENCE, Entry("", "", 10**6, 10**6, 10**6, 10**6, 10**6))
    assert entry == Entry("", "", 98, 998, 9998, 9998, 99998)


@pytest.mark.parametrize(
    ("game", "best_first"),
    [
        ("klondike", [(0, 10, 9, 9, 9), (0, 9, 1, 1, 1), (1, 52, 1, 1, 1)]),
        ("stacker", [(1, 30, 9, 9, 9), (2, 6, 1, 1, 1), (2, 7, 1, 1, 1)]),
        ("golf", [(0, -3, 9, 9, 9), (0, 4, 1, 9, 9), (0, 4, 2, 1, 9), (0, 4, 2, 2, 1), (0, 4, 2, 2, 2)]),
        ("dimaryp", [(0, 3, 9, 9, 9), (0, -3, 1, 1, 1)]),
    ],
)
def test_ranking_goes_by_cheat_or_piles_then_score_moves_errors_and_time(game, best_first):
    entries = tuple(Entry("", "", *counts) for counts in best_first)
    assert ranked(game, entries[::-1]) == entries


def test_a_new_entry_goes_below_its_equals():
    assert place_of("golf", (ZOE,) * 9, ZOE) == 9
    assert place_of("golf", (ZOE,) * 10, ZOE) is None


def tables_for(layout, longest_time):
    entries = st.builds(
        Entry,
        st.binary(max_size=min(20, layout.fields["name"].width)).map(lambda raw: from_cp437(raw).strip(" ")),
        st.dates().map(lambda date: f"{date:%m/%d}/{date.year % 100:02}") if layout.dated else st.just(""),
        st.integers(0, 98 if "cheats_or_piles" in layout.fields else 0),
        st.integers(-99, 998),
        st.integers(0, 9998),
        st.integers(0, 9998),
        st.integers(0, longest_time),
    )
    tables = st.dictionaries(st.sampled_from(layout.games), st.lists(entries, max_size=11), max_size=3)
    return tables.map(
        lambda some: (layout, {game: ranked(game, some.get(game, ())) for game in layout.games})
    )


@given(tables_for(PATIENCE, 99998) | tables_for(ABROAD, 99998) | tables_for(BINARY, 5999))
def test_any_table_survives_a_round_trip(case):
    layout, tables = case
    assert codec.decode(layout, codec.encode(layout, tables), "X") == tables


spoilt = st.builds(
    lambda at, cut, junk: SAMPLE[:at] + junk + SAMPLE[at + (len(junk) if cut else 0) :],
    st.integers(0, len(SAMPLE)),
    st.booleans(),
    st.binary(max_size=8) | st.text("0123456789- ", max_size=8).map(str.encode),
)


@given(spoilt | st.binary(max_size=4000))
def test_any_bytes_give_a_table_or_a_refusal_and_are_never_destroyed(data):
    folder = MemoryFolder()
    folder.write("PATIENCE.BST", data)
    scores = ScoreFile(folder, "PATIENCE")
    try:
        before = scores.tables()
    except FileError as error:
        assert str(error).startswith("PATIENCE.BST ")
        with contextlib.suppress(FileError):
            scores.record("golf", ZOE)
        assert folder.read("PATIENCE.BST") == data
        assert folder.read(scores.reset("golf")) == data
        assert scores.tables()["golf"] == ()
    else:
        scores.record("golf", ZOE)
        assert scores.tables() == before | {"golf": ranked("golf", (*before["golf"], ZOE))}


@pytest.mark.parametrize("tail", [b"\x1a", b"\x1a" * 40, bytes(296), b"\r\n", b"\x1aleft-overs"])
def test_ctrl_z_or_padding_after_the_last_record_is_ordinary(tail):
    assert codec.decode(PATIENCE, SAMPLE + tail, "X") == codec.decode(PATIENCE, SAMPLE, "X")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (SAMPLE[:2000], "is cut short: it has 2000 bytes"),
        (SAMPLE * 2, "is too long"),
        (codec.encode(ABROAD, {}), "give it to ABROAD"),
        (codec.encode(ABROAD, {}).ljust(4096, b"\x1a"), "give it to ABROAD"),
        (b"9" * 3400, "older version's file, PATIENCE.BST of v3.3"),
        (b"9" * 3060, "BST.DAT of PATIENCE v3.0"),
        (b"x" * 128, "holds settings"),
        (SAMPLE[:403] + b"x" + SAMPLE[404:], 'in entry 1 of Canfield, its score field has "9x9"'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_does_not_fit_is_refused_by_its_cause(data, cause):
    with pytest.raises(FileError, match=cause):
        codec.decode(PATIENCE, data, "X")


@pytest.mark.parametrize("data", [SAMPLE[:403] + b"x" + SAMPLE[404:], SAMPLE[:3000]], ids=["damaged", "cut"])
def test_resetting_a_damaged_file_saves_the_tables_that_can_be_read(data):
    folder = MemoryFolder()
    folder.write("PATIENCE.BST", data)
    scores = ScoreFile(folder, "PATIENCE")
    scores.reset("canfield")
    assert scores.tables()["klondike"][0].name == "Zoë"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("record = 34", "record = 0", "record must be a whole number from 1"),
        ("record = 34", "record = 33", "name runs past the end"),
        ("record = 34", "recrod = 34", "'recrod' is not a key in the layout"),
        ("at = 2,", "at = 1,", "score and moves overlap"),
        ('"vegas"', '"weddings"', "'weddings' is not a game of PATIENCE"),
        ('"vegas"', '"golf"', "one game twice"),
        ('"clock"', '"text"', "'text' is not a kind for seconds"),
        ("score ", "# ", "fields lacks score"),
        ("[fields]", "[fields", "line 5"),
    ],
)
def test_a_wrong_layout_is_refused_by_its_cause(old, new, cause, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text((DATA / "binary-layout.toml").read_text().replace(old, new))
    with pytest.raises(FileError, match=cause):
        load_layout(path, "PATIENCE")


def test_a_layout_may_be_saved_by_notepad_in_capitals(tmp_path):
    path = tmp_path / "mine.toml"
    text = (DATA / "binary-layout.toml").read_text().upper().replace("\n", "\r\n")
    path.write_bytes(text.encode("utf-8-sig"))
    assert load_layout(path, "PATIENCE") == BINARY
