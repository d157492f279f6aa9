"""The less usual ways in which a program of 1993 might have written a field, or ordered its records."""

import struct

BOTH, ANY, BINARY = ("PATIENCE", "ABROAD"), ("pascal", "basic", "c", "digits"), ("pascal", "basic", "c")
RATES = {"tenths": 10, "hundredths": 100, "ticks": 18.2065}
UNUSUAL = {
    **dict.fromkeys(
        ("MMSS", "M.SS", "minutes and seconds", *RATES, "by place", "menu read across"), (BOTH, ANY)
    ),
    "double": (BOTH, BINARY),
    "leading space": (BOTH[1:], ("digits",)),
    "blank cheat": (BOTH[:1], ("digits",)),
    "cheat of 9s": (BOTH[:1], ANY),
    **dict.fromkeys(("year first", "day first", "no separators"), (BOTH[1:], ANY)),
    "date as numbers": (BOTH[1:], BINARY),
}
"""Each kind has the programs and the languages that could have written it."""


def places_in_file(games, kind):
    if kind == "by place":
        return [(game, place) for place in range(10) for game in games]
    if kind == "menu read across":
        games = [games[n // 2 + n % 2 * 5] for n in range(len(games))]
    return [(game, place) for game in games for place in range(10)]


def unusual_writer(chance, language, name, kind):
    """A function from a value, or None for 9s, to bytes. It is None if the kind leaves this field alone."""
    if name == "date" and kind in ("year first", "day first", "no separators"):
        return _date(chance, language, kind)
    if name == "date" and kind == "date as numbers":
        return lambda date, _: struct.pack("<3h", *map(int, (date or "99/99/99").split("/")))
    if kind == "leading space" and name not in ("name", "date"):
        width = {"errors": 3, "seconds": 5}.get(name, 4)
        return lambda n, _: (" " + "9" * (width - 1) if n is None else f"{n: }").ljust(width).encode()
    return _time(language, kind) if name == "seconds" else None


def _whole(language, digits, code):
    def write(number):
        if language == "digits":
            return ("9" * digits if number is None else f"{number:{digits}}").encode()
        return struct.pack("<" + code, (99 if digits < 3 else 9999) if number is None else number)

    return write


def _time(language, kind):
    if kind in RATES:
        write = _whole(language, 6, "l")
        return lambda n, _: write(None if n is None else int((n + 0.1 + n * 7 % 9 / 11) * RATES[kind]))
    if kind == "MMSS":
        write = _whole(language, 4, "h")
        return lambda n, _: write(None if n is None else n // 60 * 100 + n % 60)
    if kind == "minutes and seconds":
        write = _whole(language, 2, "h")
        return lambda n, _: b"".join(map(write, (None, None) if n is None else divmod(n, 60)))
    if kind == "M.SS":
        text = language == "digits"
        write = (lambda x: f"{x:5.2f}".encode()) if text else struct.Struct("<f").pack
        return lambda n, _: write(99.99 if n is None else n // 60 + n % 60 / 100)
    if kind == "double":
        return lambda n, _: struct.pack("<d", 9999 if n is None else n)
    return None


def _date(chance, language, kind):
    forms = {
        "year first": ("{y}-{m}-{d}", "{c}{y}-{m}-{d}", "{y}/{m}/{d}"),
        "day first": ("{d}.{m}.{y}", "{d}/{m}/{y}", "{d}.{m}.{c}{y}"),
        "no separators": ("{y}{m}{d}", "{m}{d}{y}", "{c}{y}{m}{d}"),
    }
    form = chance.choice(forms[kind])

    def write(date, _):
        month, day, year = (date or "99/99/99").split("/")
        century = "99" if not date else "19" if year > "80" else "20"
        raw = form.format(c=century, y=year, m=month, d=day).encode()
        return {"pascal": bytes([len(raw)]) + raw, "c": raw + b"\0"}.get(language, raw)

    return write
