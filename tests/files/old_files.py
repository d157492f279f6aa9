"""Made-up .BST files, as Turbo Pascal, BASIC and C programs might have written them.

Nothing here uses the product's own field code. The results come from games played by the real rules.
`python -m tests.files.old_files 2000` measures how many such files are read exactly.
"""

import math
import random
import struct
import sys
import time
from collections import Counter
from functools import cache

from programs.cards.deal import numbered_deal
from programs.files.scores.bst import codec
from programs.files.scores.classic.readings import readings_of
from programs.files.store.disk import FileError
from programs.games.menus import GAMES, MENUS
from programs.records.scores import Entry, ranked
from programs.solver.search.untuned import standing
from tests.files.unusual_kinds import UNUSUAL, places_in_file, unusual_writer
from tests.player import WINS

NAMES = ("Ann", "BOB", "dad", "Zoë", "X", "Mary Lou", "R2D2", "007", "J.R. 6/19/93", "The Card Shark", "")
RECORDS = {"PATIENCE": 38, "ABROAD": 39}


@cache
def results_of(name):
    """(cheats or piles, score, moves) at each point of some games where a player might have stopped."""
    game, chance, results = GAMES[name](), random.Random(name), []
    for deal in range(1, 4):
        position, moves, cheats = game.deal(numbered_deal(deal).deck), 0, 0
        for _ in range(60):
            legal = list(game.legal_moves(position))
            if not legal or game.is_won(position):
                break
            move, after = max(legal, key=lambda option: standing(game, option[1]) + 2 * chance.random())
            moves, cheats = moves + (move.source not in game.turns), cheats + game.is_cheat(position, move)
            position = after
            results.append((cheats or game.piles_left(position), game.score(position), moves))
    return results


def honest_tables(chance, program, count):
    """The tables of one household, which has its own pace, care and favourite games."""
    pace, care = math.exp(chance.uniform(0, 2.7)), chance.choice((0, 1, 3, 3, 8, 25))
    wins, undos = chance.choice((0, 0.1, 0.4, 0.9)), chance.choice((0, 3, 20))
    names = chance.sample(NAMES, chance.randint(1, 6))
    games = [game.name for game in MENUS[program]]
    favourites = chance.sample(games, chance.randint(math.ceil(count / 10) or 1, len(games)))
    tables = {game: [] for game in games}
    for game in chance.sample(favourites * 10, count):
        first, score, moves = chance.choice(results_of(game))
        if chance.random() < wins:
            first, score, moves = 0, WINS[game]["expect"]["score"], WINS[game]["expect"]["moves"]
        moves += chance.randint(0, undos)
        date = f"{chance.randint(1, 12):02}/{chance.randint(1, 28):02}/{chance.randint(93, 101) % 100:02}"
        errors = min(98, int(chance.expovariate(1) * care))
        seconds = min(5900, round((moves + 3) * pace * chance.lognormvariate(0, 0.4)))
        entry = Entry(
            chance.choice(names), date * (program == "ABROAD"), first, score, moves, errors, seconds
        )
        tables[game].append(entry)
    return {game: ranked(game, table) for game, table in tables.items()}


def real48(number):
    if not number:
        return bytes(6)
    (bits,) = struct.unpack("<Q", struct.pack("<d", number))
    fraction = (bits >> 63 << 39 | bits >> 13 & (1 << 39) - 1).to_bytes(5, "little")
    return bytes([(bits >> 52 & 0x7FF) - 1023 + 129]) + fraction


def as_text(language, room):
    """A function from text, and what the buffer held before, to bytes."""

    def write(text, before):
        raw = text.encode("cp437")[:room]
        if language in ("basic", "digits"):
            return raw.ljust(room)
        raw = bytes([len(raw)]) + raw if language == "pascal" else raw + b"\0"
        return raw + before.ljust(room + 1, b"\0")[len(raw) :]

    return write


def as_count(chance, language, name):
    """A function from a number, or None for 9s, to bytes."""
    if name == "seconds" and chance.random() < 0.4:
        hours = chance.random() < 0.5
        text = as_text(language, 8 if hours else 5)

        def clock(number):
            if number is None:
                return "99:99:99" if hours else "99:99"
            minutes = f"{number // 3600:02}:{number // 60 % 60:02}" if hours else f"{number // 60:02}"
            return f"{minutes}:{number % 60:02}"

        return lambda number, before: text(clock(number), b"")
    if language == "digits":
        width = chance.randint({"score": 3, "moves": 3, "seconds": 4}.get(name, 2), 6)
        align = chance.choice("<<>>0")
        return lambda number, before: ("9" * width if number is None else f"{number:{align}{width}}").encode()
    forms = {"pascal": "hhl6", "basic": "hhlf", "c": "hhlf"}[language]
    form = chance.choice(forms + "b" * (name in ("cheats_or_piles", "score", "errors")))
    nines = 99 if form == "b" else chance.choice((999, 9999))

    def write(number, before):
        number = nines if number is None else number
        return real48(number) if form == "6" else struct.pack("<" + form, number)

    return write


def random_writers(chance, program, language, length, unusual=""):
    """Each field's name and the function that writes it, in the file's order. None is spare bytes."""
    for _ in range(100_000):
        counts = ("score", "moves", "errors", "seconds", *["cheats_or_piles"] * (program == "PATIENCE"))
        writers = [(name, as_count(chance, language, name)) for name in counts]
        writers.append(("name", as_text(language, 20 if program == "PATIENCE" else 15)))
        if program == "ABROAD":
            writers.append(("date", as_date(chance, language)))
        writers = [
            (name, unusual_writer(chance, language, name, unusual) or write) for name, write in writers
        ]
        chance.shuffle(writers)
        spare = length - sum(len(write("" if name == "name" else None, b"")) for name, write in writers)
        if spare == 2 and language in ("digits", "basic"):
            return [*writers, (None, lambda *_: b"\r\n")]
        if spare == 0 or (spare in (1, 2) and language != "digits"):
            writers.insert(chance.randint(0, len(writers)), (None, lambda *_, spare=spare: bytes(spare)))
            return writers
    raise ValueError(f"{unusual} does not fit a record in {language}")


def as_date(chance, language):
    separator, long = chance.choice("/-"), chance.random() < 0.4
    text = as_text(language, 10 if long else 8)

    def write(date, before):
        month, day, year = (date or "99/99/99").split("/")
        century = "99" if not date else "19" if year > "80" else "20"
        return text(separator.join((month, day, century * long + year)), b"")

    return write


def old_file(seed, program=None, count=None, language=None, length=None, unusual=""):
    """The program, the bytes of a file, and the tables that they hold."""
    chance = random.Random(seed)
    if unusual:
        programs, languages = UNUSUAL[unusual]
        program, language = chance.choice(programs), chance.choice(languages)
    program = program or chance.choice(list(MENUS))
    language = language or chance.choice(("pascal", "basic", "c", "digits"))
    full = 10 * len(MENUS[program])
    if count is None:
        count = chance.choice((20, full, chance.randint(20, full), chance.randint(20, 40)))
    tables = honest_tables(chance, program, count)
    writers = random_writers(chance, program, language, length or RECORDS[program], unusual)
    placeholder = chance.choice(("", "", "-----", "999", "Nobody"))
    stale = chance.choice(("none", "the last name", "any name", "garbage"))
    players = [entry.name for table in tables.values() for entry in table] or NAMES
    data = buffer = b""
    for game, place in places_in_file(list(tables), unusual):
        entry = (*tables[game], *[None] * 10)[place]
        for name, write in writers:
            value = getattr(entry, name) if entry and name else placeholder if name == "name" else None
            if name == "name" and stale != "the last name":
                other = write(chance.choice(players), b"")
                buffer = {"none": b"", "any name": other, "garbage": chance.randbytes(len(other))}[stale]
            written = write(value, buffer)
            if name == "cheats_or_piles" and entry and not GAMES[game].ranked_first:
                written = {"cheat of 9s": write(None, b""), "blank cheat": b" " * len(written)}.get(
                    unusual, written
                )
            buffer = written if name == "name" else buffer
            data += written
    return program, data, tables


def outcome(program, data, tables):
    try:
        readings = readings_of(data, "OLD.BST", program)
    except FileError:
        return "refused"
    right = [codec.decode(layout, data, "OLD.BST") == tables for layout in readings.layouts]
    if readings.certain:
        return "exact" if right == [True] else "wrong"
    return "asked" if any(right) else "asked, but none is right"


def main():
    files = int(sys.argv[1])
    rows = [("20 or more", [None], ""), ("5 to 19", range(5, 20), ""), ("1 to 4", range(1, 5), "")]
    rows += [(f"{kind}, 20 or more", [None], kind) for kind in UNUSUAL]
    for title, counts, kind in rows[::-1]:
        outcomes, slowest = Counter(), 0.0
        for seed in range(80_000, 80_000 + (files // 20 if kind else files)):
            made = old_file(seed, count=counts[seed % len(counts)], unusual=kind)
            start = time.process_time()
            outcomes[result := outcome(*made)] += 1
            slowest = max(slowest, time.process_time() - start)
            if result not in ("exact", "asked"):
                print(f"  seed {seed}: {result}")
        print(f"{title} entries: {dict(outcomes)}; the slowest took {slowest:.2f} s", flush=True)


if __name__ == "__main__":
    main()
