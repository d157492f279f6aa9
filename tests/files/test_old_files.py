"""Files of the 1993 sizes in layouts that are not ours."""

import itertools
import random
import re
import struct
from statistics import geometric_mean

import pytest

from programs.files.scores.bst import codec
from programs.files.scores.bst.floats import float_bytes, read_float
from programs.files.scores.bst.layout_file import layout_lines, own_layout, parse_layout
from programs.files.scores.classic.readings import readings_of
from programs.files.scores.score_file import ScoreFile
from programs.files.store.disk import FileError
from programs.files.store.folder import DiskFolder
from programs.records.scores import Entry
from tests.files.old_files import honest_tables, old_file, outcome
from tests.files.unusual_kinds import RATES, UNUSUAL
from tests.plain.listener import Listener
from tests.player import WINS, Player, run
from tests.test_command_line import failure, output

LANGUAGES = ("pascal", "basic", "c", "digits")


def pascal_file(*golf):
    """string[20], moves, errors, score and cheats as integers, seconds as a longint, 3 NULs, CR LF."""

    def record(name, score, moves, errors, seconds, cheats=0):
        return struct.pack("<21p4hl3xcc", name, moves, errors, score, cheats, seconds, b"\r", b"\n")

    unused = record(b"-----", *[999] * 5)
    return unused * 40 + b"".join(record(*entry) for entry in golf) + unused * (60 - len(golf))


CLEAR = pascal_file(*((b"Ann", -9 + 3 * n, 35 - max(0, 3 * n - 9), 7 * n % 5, 140 + 9 * n) for n in range(8)))
DOUBTFUL = pascal_file((b"Ann", 20, 17, 15, 60))


def tables_in(folder, program="PATIENCE"):
    return ScoreFile(DiskFolder(folder), program).tables()


def is_slow(tables):
    """At over 9 s a move, the times could as well be a quick player's, in tenths."""
    return geometric_mean((e.seconds + 1) / (e.moves + 4) for table in tables.values() for e in table) > 9


def ordinary_files(**options):
    return (made for seed in itertools.count() if not is_slow((made := old_file(seed, **options))[2]))


@pytest.mark.parametrize("language", LANGUAGES)
def test_nine_files_in_ten_are_read_exactly_and_none_wrongly(language):
    outcomes = [outcome(*made) for made in itertools.islice(ordinary_files(language=language), 10)]
    assert outcomes.count("exact") >= 9
    assert set(outcomes) <= {"exact", "asked"}


def test_a_slow_players_times_are_asked_about():
    made = old_file(2, "PATIENCE", 40, "c")
    assert (is_slow(made[2]), outcome(*made)) == (True, "asked")


@pytest.mark.parametrize("count", [0, 1, 2, 5])
def test_with_few_entries_the_right_reading_is_taken_or_offered(count):
    assert {outcome(*old_file(seed, count=count)) for seed in range(6)} <= {"exact", "asked"}


@pytest.mark.parametrize("language", ["pascal", "basic", "c"])
def test_version_3_3_is_read_the_same_way(language):
    made = old_file(1, "PATIENCE", 40, language, length=34)
    assert (len(made[1]), outcome(*made)) == (3400, "exact")


@pytest.mark.parametrize(("program", "size"), [("PATIENCE", 3800), ("PATIENCE", 3400), ("ABROAD", 3510)])
def test_random_bytes_prose_and_blanks_are_refused(program, size):
    chance = random.Random(size)
    noise = [chance.randbytes(size), bytes(size), b" " * size, (b"Dear Ann, it is 1993.\r\n" * 200)[:size]]
    for data in (*noise, bytes(chance.choices(b"0123456789 ", k=size))):
        assert outcome(program, data, None) == "refused"


def test_a_file_that_we_wrote_is_read_as_ours_whatever_it_holds():
    chance, own = random.Random(1), own_layout("PATIENCE")
    scripted = {"golf": tuple(Entry("Bot", "", 0, 0, 35, errors, 0) for errors in range(60, 70))}
    for tables in (scripted, *(honest_tables(chance, "PATIENCE", count) for count in (1, 2, 3, 30))):
        readings = readings_of(codec.encode(own, tables), "X", "PATIENCE")
        assert (readings.layouts, readings.certain, readings.worked_out) == ((own,), True, False)


def test_our_own_layout_with_names_padded_otherwise_is_read_without_a_question():
    tables = {"golf": (Entry("Ann", "", 0, 20, 17, 15, 60),)}
    data = codec.encode(own_layout("PATIENCE"), tables).replace(b"Ann   ", b"Ann\0\0\0")
    readings = readings_of(data, "X", "PATIENCE")
    assert (readings.certain, readings.tables()[0]["golf"]) == (True, tables["golf"])


def test_our_own_widths_in_another_order_are_not_taken_for_ours():
    own = own_layout("PATIENCE")
    swapped = own._replace(
        fields={**own.fields, "errors": own.fields["seconds"], "seconds": own.fields["errors"]}
    )
    tables = codec.decode(readings_of(CLEAR, "X", "PATIENCE").settled(), CLEAR, "X")
    readings = readings_of(codec.encode(swapped, tables), "X", "PATIENCE")
    assert (readings.certain, readings.tables()[0], readings.layouts[-1]) == (False, tables, own)


@pytest.mark.parametrize(
    ("kind", "number", "raw"),
    [
        ("real", 52, "860000000050"),
        ("real", -1, "810000000080"),
        ("real", 0, "000000000000"),
        ("basic-single", 10, "00002084"),
        ("basic-single", -17, "00008885"),
        ("single", 999, "00c07944"),
    ],
)
def test_floats_byte_for_byte(kind, number, raw):
    assert (float_bytes(kind, number).hex(), read_float(kind, bytes.fromhex(raw))) == (raw, number)


@pytest.mark.parametrize("seed", range(12))
def test_a_found_layout_survives_its_file_and_writes_what_it_reads(seed):
    program, data, tables = next(itertools.islice(ordinary_files(count=30), seed, None))
    layout = readings_of(data, "X", program).layouts[0]
    lines = layout_lines(layout)
    assert parse_layout("\n".join(lines).encode(), "X", program) == layout
    assert max(map(len, lines)) < 80
    assert outcome(program, codec.encode(layout, tables), tables) == "exact"


def test_import_says_that_the_layout_was_worked_out_and_shows_what_it_read(home):
    (home / "OLD.BST").write_bytes(CLEAR + b"\x1a")
    report = output("PATIENCE", "--import", "old.bst")
    assert "the layout of old.bst was worked out" in report.lower()
    assert re.search(r"\n 2  Ann +-6 +35 +2 +2:29\n", report)
    assert "Added 8 entries" in report
    output("PATIENCE", "--export", "NEW.BST", "--layout", "OLD.BST")
    assert (home / "NEW.BST").read_bytes() == CLEAR


def test_inspect_ends_with_a_layout_file_and_fits_80_columns(home):
    (home / "OLD.BST").write_bytes(CLEAR)
    listing = output("PATIENCE", "--inspect", "OLD.BST")
    assert max(map(len, listing.splitlines())) < 80
    (home / "mine.toml").write_text(listing[listing.index("# The layout") :])
    assert "Added 8 entries" in output("PATIENCE", "--import", "OLD.BST", "--layout", "mine.toml")


def test_of_several_readings_the_command_takes_none_until_one_is_chosen(home, tmp_path):
    (home / "OLD.BST").write_bytes(DOUBTFUL)
    arguments = ("PATIENCE", "--dir", tmp_path, "--import", "OLD.BST")
    assert re.search(r"read in \d+ ways.*--inspect.*--reading N", failure(1, *arguments))
    assert "has no reading 98" in failure(1, *arguments, "--reading", 98)
    assert list(tmp_path.iterdir()) == []
    readings = re.split(r"With --reading \d+", output("PATIENCE", "--inspect", "OLD.BST"))
    number = next(n for n, text in enumerate(readings) if re.search(r" 1  Ann +17 +20 +15 +1:00", text))
    output(*arguments, "--reading", number)
    assert tables_in(tmp_path)["golf"] == (Entry("Ann", "", 0, 17, 20, 15, 60),)


def browse_to(player, row):
    for _ in range(99):
        if re.search(row, player.text):
            return player
        player.type("N")
    raise AssertionError(f"no reading has {row}")


def test_the_bst_screen_shows_each_reading_and_imports_the_chosen_one(home):
    (home / "OLD.BST").write_bytes(DOUBTFUL)
    player = Player("PATIENCE").type("BI OLD.BST<Enter>")
    assert "Reading 1 of" in player.text
    assert player.type("Q").folder.names() == []
    browse_to(player.type("I OLD.BST<Enter>"), r"»  1  Ann +17 +20 +15 +1:00").click("Yes")
    assert player.tables["golf"] == (Entry("Ann", "", 0, 17, 20, 15, 60),)


def test_a_long_reading_is_shown_page_by_page(home):
    (home / "OLD.BST").write_bytes(old_file(3, "ABROAD", 90)[1])
    player = Player("ABROAD").type("BI OLD.BST<Enter>")
    assert ("was worked out" in player.text, "Weddings" in player.text) == (True, False)
    assert "Weddings" in player.type("M" * 8).text
    assert "Added 90 entries" in player.type("Y").text


@pytest.mark.parametrize("language", LANGUAGES)
def test_in_an_old_folder_a_new_score_is_written_in_the_files_own_layout(language, tmp_path):
    _, data, tables = old_file(5, "PATIENCE", 35, language)
    (tmp_path / "patience.bst").write_bytes(data + b"\x1a")
    Player("golf", 2, folder=tmp_path).type("5H").wait(95).type(WINS["golf"]["keys"][3:] + "Eve<Enter>")
    written = (tmp_path / "patience.bst").read_bytes()
    assert (written[:1520], written[1900:]) == (data[:1520], data[1900:] + b"\x1a")
    assert (tmp_path / "PATIENCE.001.BST").read_bytes() == data + b"\x1a"
    unaided = readings_of(written, "X", "PATIENCE").tables()[0]["golf"]
    assert [entry for entry in unaided if entry not in tables["golf"]] == [Entry("Eve", "", 0, 0, 35, 13, 95)]
    Player("nestor", 1, folder=tmp_path).type("23 QQY<Enter>")
    assert not (tmp_path / "PATIENCE.002.BST").exists()


def test_a_reading_chosen_in_place_is_remembered_as_entries_are_added(tmp_path):
    (tmp_path / "PATIENCE.BST").write_bytes(DOUBTFUL)
    assert "--reading N" in failure(1, "PATIENCE", "--dir", tmp_path, "--scores")
    browse_to(Player("PATIENCE", folder=tmp_path).type("BG"), r" 1  Ann +17 +20 +15 +1:00").type("Y")
    for deal in range(1, 6):
        Player("golf", deal, folder=tmp_path).type("H").wait(9).type("QY<Enter>")
    assert Entry("Ann", "", 0, 17, 20, 15, 60) in tables_in(tmp_path)["golf"]
    assert (tmp_path / "PATIENCE.001.BST").read_bytes() == DOUBTFUL


def test_a_remembered_layout_gives_way_when_the_file_is_replaced(tmp_path):
    (tmp_path / "PATIENCE.BST").write_bytes(CLEAR)
    Player("golf", 1, folder=tmp_path).type("HQY<Enter>")
    _, data, tables = next(ordinary_files(program="PATIENCE", count=40, language="c"))
    (tmp_path / "PATIENCE.BST").write_bytes(data)
    assert tables_in(tmp_path) == tables


def test_a_damaged_layout_is_named_and_a_reset_keeps_it(tmp_path):
    (tmp_path / "PATIENCE.LAY").write_text("games = [")
    with pytest.raises(FileError, match=r"PATIENCE\.LAY is not a usable layout"):
        tables_in(tmp_path)
    Player("PATIENCE", folder=tmp_path).type("BGR")
    assert (tables_in(tmp_path)["golf"], (tmp_path / "PATIENCE.001.LAY").read_text()) == ((), "games = [")


def test_a_1993_dat_is_named_and_left_alone_even_by_save(tmp_path):
    (tmp_path / "abroad.dat").write_bytes(bytes(range(120)))
    player = Player("ABROAD", folder=tmp_path)
    assert "ABROAD.DAT may be from 1993, and is left alone" in player.status
    assert "Saved in ABROAD.SET" in player.type("UFS").status
    assert (
        Player("ABROAD", folder=tmp_path).app.settings
        == player.app.settings
        != player.sitting.factory_settings
    )
    assert (tmp_path / "abroad.dat").read_bytes() == bytes(range(120))


def dated(*dates):
    entries = tuple(Entry("Ann", date, 0, 52 - n, 90 + 3 * n, n % 3, 400 - n) for n, date in enumerate(dates))
    other = Entry("Ann", "01/01/94", 0, 1, 60, 2, 240)
    return codec.encode(own_layout("ABROAD"), {"florentine": entries, "tower-of-hanoy": (other,)})


def test_a_file_whose_dates_are_day_first_is_turned_round_and_a_mixed_one_refused(home, tmp_path):
    (home / "DAY.BST").write_bytes(dated("25/12/93", *["01/02/94"] * 9))
    assert "worked out" in output("ABROAD", "--dir", tmp_path, "--import", "DAY.BST")
    assert {entry.date for entry in tables_in(tmp_path, "ABROAD")["florentine"]} == {"12/25/93", "02/01/94"}
    (home / "ABROAD.BST").write_bytes(dated("12/25/93", "25/12/93"))
    assert "25/12/93 in entry 2 of Florentine" in failure(1, "ABROAD", "--import", "ABROAD.BST")
    assert run("ABROAD", "--dir", ".", "--scores").stdout.count("/93") == 2  # our own tables still open


@pytest.mark.parametrize(
    "seed", [50137, 50347, 50389, 60835], ids=["digits before 007", "X or nothing", "1995", "after zeros"]
)
def test_a_name_is_told_from_what_lies_next_to_it(seed):
    assert outcome(*old_file(seed)) in ("exact", "asked")


@pytest.mark.parametrize(("seed", "count"), [(70581, 11), (70728, 1), (70328, 1)])
def test_the_digits_after_a_year_of_99_do_not_lengthen_it(seed, count):
    assert outcome(*old_file(seed, count=count)) in ("exact", "asked")


def test_in_words_the_readings_are_gone_through_and_one_is_chosen(home, tmp_path):
    def choose_anns(listener, first_line):
        said = listener.say(first_line)
        assert "can be read in" in said
        for _ in range(99):
            if "1: Ann, score 17, 20 moves, 15 errors, 1 minute." in said:
                return listener.say("yes")
            said = listener.say("next")
        raise AssertionError("no reading has her entry")

    (home / "My Old.BST").write_bytes(DOUBTFUL)
    assert "Added" in choose_anns(Listener("PATIENCE"), "import My Old.BST")
    (tmp_path / "PATIENCE.BST").write_bytes(DOUBTFUL)
    assert "1: Ann, score 17" in choose_anns(Listener("PATIENCE", folder=tmp_path), "scores")
    assert tables_in(tmp_path)["golf"] == (Entry("Ann", "", 0, 17, 20, 15, 60),)


@pytest.mark.parametrize("kind", UNUSUAL)
def test_each_unusual_kind_is_read_rightly_or_asked_about_and_is_written_back(kind):
    program, data, tables = next(ordinary_files(count=80, unusual=kind))
    readings = readings_of(data, "OLD.BST", program)
    assert readings.certain or kind in RATES
    layout = readings.layouts[readings.tables().index(tables)]
    assert parse_layout("\n".join(layout_lines(layout)).encode(), "X.LAY", program) == layout
    assert tables in readings_of(codec.encode(layout, tables), "NEW.BST", program).tables()


@pytest.mark.parametrize(("seed", "kind"), [(80_009, "cheat of 9s"), (80_000, "tenths"), (80_002, "ticks")])
def test_a_full_table_of_9s_and_a_very_quick_player_are_not_misread(seed, kind):
    assert outcome(*old_file(seed, unusual=kind)) in ("exact", "asked")


def test_dates_that_could_be_either_way_round_are_asked_about(home):
    data = dated(*["11/01/93"] * 10).replace(b"11/01/93", b"11.01.93").replace(b"01/01/94", b"01.01.94")
    readings = readings_of(data.replace(b"99/99/99", b"99.99.99"), "OLD.BST", "ABROAD")
    assert not readings.certain
    assert {tables["florentine"][0].date for tables in readings.tables()} == {"11/01/93", "01/11/93"}


def test_a_refusal_says_that_no_names_were_found():
    with pytest.raises(FileError, match=r"OLD\.BST has no names"):
        readings_of(bytes(range(38)) * 100, "OLD.BST", "PATIENCE")


def test_a_csv_has_iso_dates(home, tmp_path):
    (tmp_path / "ABROAD.BST").write_bytes(dated("01/02/93", "12/31/26"))
    output("ABROAD", "--dir", tmp_path, "--export", "A.csv")
    assert re.findall(r"\d+-\d+-\d+", (home / "A.csv").read_text("utf-8"))[:2] == ["1993-01-02", "2026-12-31"]
