"""The names of games' files: GAME-ID-COPY.SAV while unfinished, and GAME-ID-COPY.END until recorded.

A game keeps its id for life. Each program that opens it writes a copy of its own, so a save needs no lock,
and no program can write over another's progress. COPY grows with the time, so the names say which is newest.
"""

import os
import re
from collections.abc import Iterable
from typing import NamedTuple

UNFINISHED, ENDED = "SAV", "END"
_STEPS_A_SECOND = 10_000
_NAME = re.compile(r"((.+?)-[0-9A-F]{8,})(?:-([0-9A-F]{16}))?[^.]*\.(SAV|END)")


class SaveName(NamedTuple):
    file: str
    game_id: str
    game: str
    copy: str
    """This is empty in the names that releases before 2.0 gave."""
    ended: bool

    @property
    def opened_at(self) -> float | None:
        return int(self.copy[:12], 16) / _STEPS_A_SECOND if self.copy else None


def save_names(files: Iterable[str]) -> list[SaveName]:
    """Pick out the games' files, newest first."""
    found = ((file, _NAME.fullmatch(file.upper())) for file in files)
    names = [SaveName(file, m[1], m[2].lower(), m[3] or "", m[4] == ENDED) for file, m in found if m]
    return sorted(names, key=lambda name: name.copy, reverse=True)


def new_id(game: str) -> str:
    return f"{game}-{os.urandom(6).hex()}".upper()


def new_name(game_id: str, when: float, ended: bool = False) -> SaveName:
    copy = f"{int(when * _STEPS_A_SECOND):012X}{os.urandom(2).hex().upper()}"
    return save_names([f"{game_id}-{copy}.{ENDED if ended else UNFINISHED}"])[0]


def games_with_saves(files: Iterable[str]) -> set[str]:
    names = save_names(files)
    ended = {name.game_id for name in names if name.ended}
    return {name.game for name in names if name.game_id not in ended}
