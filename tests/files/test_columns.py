"""Old score files that no whole layout explains: reading them in part, and naming their columns."""

import random
import re
import struct

import pytest

from programs.files.scores.bst import codec
from programs.files.scores.bst.layout_file import layout_lines, own_layout, parse_layout
from programs.files.scores.classic.columns import Columns
from programs.files.scores.classic.readings import readings_to_import
from programs.files.store.folder import DiskFolder
from programs.play.commands import Import
from programs.records.columns import Role
from programs.records.scores import Entry, ranked
from tests.dos.prompt import Prompt
from tests.plain.listener import Listener
from tests.player import WINS, Player, run
from vga import NARROW, WIDE


def household():
    chance, tables = random.Random(1), {}
    for game, scores, first in (
        ("golf", (1, 30), 0),
        ("klondike", (2, 40), 3),
        ("stacker", (4, 40), 4),
        ("nestor", (2, 40), 0),
    ):
        entries = []
        for _ in range(7):
            moves, name = chance.randint(40, 90), chance.choice(["Ann", "Bob Olsson", "Grandma"])
            counts = chance.randint(bool(first), first), chance.randint(*scores), moves, chance.randint(0, 5)
            entries.append(Entry(name, "", *counts, moves * 3 + chance.randint(0, 99)))
        tables[game] = ranked(game, entries)
    return tables


TABLES = household()


def file_of(record, unused):
    records = (
        record(game, TABLES[game][place]) if place < len(TABLES.get(game, ())) else unused
        for game in own_layout("PATIENCE").games
        for place in range(10)
    )
    return b"".join(each.ljust(38, b"\0") for each in records)


def with_cheat_and_piles(game, entry):
    firsts = (0, entry.cheats_or_piles) if game == "stacker" else (entry.cheats_or_piles, 0)
    clock = f"00:{entry.seconds // 60:02}:{entry.seconds % 60:02}"
    return f"{entry.name:<20}".encode() + struct.pack("<5h", *firsts, *entry[3:6]) + clock.encode()


def with_a_checksum(_, entry):
    return f"{entry.name:<20}".encode() + struct.pack(
        "<7h", *entry[2:], entry.moves * 7919 % 60_000 - 30_000, 0
    )


QUICKBASIC = file_of(with_cheat_and_piles, b" " * 20 + struct.pack("<5h", *[999] * 5) + b"99:99:99")
CHECKSUMMED = file_of(with_a_checksum, b"<empty>")


def in_use(tables):
    return {game: table for game, table in tables.items() if table}


def names_and_scores(tables):
    return {
        game: sorted((entry.name, entry.score) for entry in table) for game, table in in_use(tables).items()
    }


def test_cheat_and_piles_may_be_two_fields_in_a_file_and_in_its_layout():
    readings = readings_to_import(QUICKBASIC, "OLD.BST", "PATIENCE")
    layout = readings.layouts[0]
    assert (in_use(readings.tables()[0]), readings.omissions()[0]) == (TABLES, "")
    assert codec.encode(layout, TABLES) == QUICKBASIC
    assert parse_layout("\n".join(layout_lines(layout)).encode(), "OLD.LAY", "PATIENCE") == layout


def test_bytes_that_nothing_explains_are_left_out_asked_about_and_kept(tmp_path):
    readings = readings_to_import(CHECKSUMMED, "OLD.BST", "PATIENCE")
    assert (in_use(readings.tables()[0]), readings.certain) == (TABLES, False)
    DiskFolder(tmp_path).write("PATIENCE.BST", CHECKSUMMED)
    player = Player("PATIENCE", folder=tmp_path).type("BG")
    assert "leaves out a part of each entry" in " ".join(player.text.split())
    player.type("Y")
    Player("golf", 2, folder=tmp_path).type(WINS["golf"]["keys"] + "Cy<Enter>")
    written = (tmp_path / "PATIENCE.BST").read_bytes()
    assert player.tables["golf"][0].name == "Cy"
    assert all(with_a_checksum("", entry) in written for table in TABLES.values() for entry in table)


def test_only_a_file_with_no_names_is_refused(tmp_path):
    (file := tmp_path / "OLD.BST").write_bytes(random.Random(1).randbytes(3800))
    assert "OLD.BST has no names" in run("PATIENCE", "--import", file, "--dir", tmp_path).stderr


def with_a_plain_record(_, entry):
    return f"{entry.name:<20}".encode() + struct.pack("<5h", *entry[2:])


def test_unused_entries_are_known_by_their_nines_whatever_else_they_hold():
    chance, unused = random.Random(2), b" " * 20 + struct.pack("<5h", *[999] * 5)
    records = re.findall(b"(?s).{38}", file_of(with_a_plain_record, unused))
    data = b"".join(record[:32] + chance.randbytes(6) for record in records)
    assert in_use(readings_to_import(data, "OLD.BST", "PATIENCE").tables()[0]) == TABLES


def test_a_score_that_we_would_count_otherwise_does_not_cost_the_whole_file():
    worst = TABLES["golf"][-1]
    data = CHECKSUMMED.replace(with_a_checksum("", worst), with_a_checksum("", worst._replace(score=40)))
    readings = readings_to_import(data, "OLD.BST", "PATIENCE")
    assert in_use(readings.tables()[0]) == TABLES | {"golf": (*TABLES["golf"][:-1], worst._replace(score=40))}
    assert Columns(readings.sheet, readings.layouts[0]).table().problem == ""


def test_a_column_that_is_called_the_time_is_read_in_the_likeliest_unit():
    def in_hundredths(_, entry):
        hundredths = entry.seconds * 100 + entry.moves * entry.score % 100
        return f"{entry.name:<20}".encode() + struct.pack("<4hi", *entry[2:6], hundredths)

    readings = readings_to_import(file_of(in_hundredths, b"<empty>"), "OLD.BST", "PATIENCE")
    columns = Columns(readings.sheet, readings.layouts[0])
    index = [column.role for column in columns.table().columns].index(Role.SECONDS)
    columns.name(index, Role.NOTHING)
    columns.name(index, Role.SECONDS)
    assert in_use(readings.tables_by(columns.layout)) == TABLES


def test_a_file_whose_scores_cannot_be_found_opens_at_its_columns(tmp_path):
    def scrambled(_, entry):
        return f"{entry.name:<20}".encode() + bytes(200 - count % 50 for count in entry[2:]).ljust(
            18, b"\xbb"
        )

    (file := tmp_path / "OLD.BST").write_bytes(file_of(scrambled, b" " * 20 + b"\xbb" * 18))
    player = Player("PATIENCE")
    player.app.send(Import(str(file)))
    assert "Say which column is the Score" in player.type("D").text
    assert ("Grandma" in player.text, in_use(player.tables)) == (True, {})


def naming(tmp_path, data, size=WIDE):
    (file := tmp_path / "OLD.BST").write_bytes(data)
    player = Player("PATIENCE", size=size)
    player.app.send(Import(str(file)))
    return player.type("O")


def roles_in(player):
    return [str(column.role) for column in player.app.screens[-1].table.columns]


def test_the_player_can_swap_two_columns_by_keys_and_then_undo_the_import(tmp_path):
    player = naming(tmp_path, QUICKBASIC)
    assert roles_in(player) == ["name", "cheats", "piles", "score", "moves", "errors", "seconds"]
    assert "Say which column is the Score" in player.type("<Right><Right> IM D").status
    assert "so that is not the Score" in player.type("<Right> IS").status
    player.type("IE <Left> IS <Right><Right> IM D")
    swapped = [entry._replace(moves=entry.errors, errors=entry.moves) for entry in TABLES["golf"]]
    assert sorted(player.tables["golf"]) == sorted(swapped)
    assert not in_use(player.type("U").tables)


def test_an_edge_can_be_moved_and_a_column_read_in_another_way(tmp_path):
    player = naming(tmp_path, CHECKSUMMED).type("<Right>" * 4)
    screen = player.app.screens[-1]
    time, count = screen.table.columns[screen.chosen].cells, len(screen.table.columns)
    assert player.type("R").app.screens[-1].table.columns[screen.chosen].cells != time
    player.type("<Left><Left><Left>N")
    assert (len(screen.table.columns), screen.table.problem) == (count + 1, "")
    assert names_and_scores(player.type("W D").tables) == names_and_scores(TABLES)


def test_columns_can_be_named_by_touch(tmp_path):
    player = naming(tmp_path, QUICKBASIC, NARROW).type("<Right><Right>").tap("It is").tap("Nothing")
    assert "Say which column is the Score" in player.text
    player.tap("It is").tap("Score")
    assert in_use(player.tap(player.find("Done", NARROW.rows - 2)).tables) == TABLES


def test_columns_can_be_named_in_words(tmp_path):
    (file := tmp_path / "OLD.BST").write_bytes(QUICKBASIC)
    listener = Listener("PATIENCE", folder=tmp_path / "c")
    assert "say columns" in listener.say(f"import {file}")
    assert "Column 1 of 7 is the Name" in listener.say("columns")
    assert "Column 7 of 7 has no meaning yet" in listener.say("back", "nothing")
    assert "Added 28 entries" in listener.say("done")
    assert {entry.seconds for entry in Player("PATIENCE", folder=tmp_path / "c").tables["golf"]} == {0}


def test_columns_can_be_named_by_questions_at_the_prompt(tmp_path):
    (tmp_path / "OLD.BST").write_bytes(QUICKBASIC)
    prompt, count = Prompt(a=tmp_path), len(readings_to_import(QUICKBASIC, "", "PATIENCE").layouts)
    assert "Nothing was changed" in prompt.output("PATIENCE --import OLD.BST", "N" * count + "YQ")
    said = prompt.output("PATIENCE --import OLD.BST", "N" * count + "Y" + "YYBYYYY" + "NN" + "YY")
    assert ("Column 6 of 7 has no meaning yet" in said, "Added 28 entries" in said) == (True, True)


@pytest.mark.parametrize("seed", range(4))
def test_no_changes_to_the_columns_make_a_layout_that_cannot_be_kept(seed):
    chance = random.Random(seed)
    readings = readings_to_import((QUICKBASIC, CHECKSUMMED)[seed % 2], "", "PATIENCE")
    columns = Columns(readings.sheet, readings.layouts[0])
    for _ in range(150):
        table = columns.table()
        index = chance.randrange(len(table.columns))
        if not table.problem:
            layout = parse_layout("\n".join(layout_lines(columns.layout)).encode(), "X", "PATIENCE")
            assert sum(map(len, codec.decode(layout, readings.data, "X").values())) == 28
            codec.encode(layout, TABLES)
        elif chance.random() < 0.3:
            columns = Columns(readings.sheet, readings.layouts[0])
            continue
        match chance.randrange(3):
            case 0:
                columns.name(index, chance.choice(table.roles))
            case 1:
                columns.read_another_way(index)
            case _:
                columns.move_edge(index, chance.choice((-1, 1)))
