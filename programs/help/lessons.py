"""Reads lessons.txt.

A lesson starts with `== game`, and a game's second with `== game 2`. After that, each line is one of:

    | 1: 4d 9S | Hand: KC 4C   piles, bottom card first, in lower case if face down; the Hand in dealing order
    Habits: drawing turning    the habits that the lesson works against, for the review to offer it
    Goal: text                 what the game is about
    1 F: text                  a move to make, by its keys
    Tip 1 F: text              a move that shows a piece of strategy
    Not 3 1, 3 5: text         why those legal moves are worse than the one above
    Finish: text               what is left for the player to do alone
"""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from programs.cards.card import FULL_DECK, Pile, parse_card
from programs.cards.deal import as_hand
from programs.cards.game import Game, Move
from programs.cards.position import HAND, Position


class LessonStep(NamedTuple):
    move: Move
    text: str
    is_tip: bool
    worse: dict[Move, str]
    """Other moves that tempt, each with why it is worse."""


class LessonPlan(NamedTuple):
    position: Position
    goal: str
    steps: tuple[LessonStep, ...]
    finish: str


def has_lesson(game: Game | type[Game], number: int = 1) -> bool:
    return (game.name, number) in _texts()


def lesson_on(game: Game, habit: str) -> int | None:
    """Return the number of the game's lesson against that habit, if it has one."""
    texts = ((number, text) for (name, number), text in _texts().items() if name == game.name)
    return next(
        (number for number, text in texts if re.search(rf"^Habits: .*\b{habit}\b", text, re.MULTILINE)), None
    )


def lesson_of(game: Game, number: int = 1) -> LessonPlan:
    dealt = game.deal(FULL_DECK)
    piles: dict[str, Pile] = dict.fromkeys(dealt.piles, ())
    texts, steps = {}, list[LessonStep]()
    for line in _texts()[game.name, number].strip().splitlines():
        heading, _, text = line.partition(": ")
        if line.startswith("|"):
            piles |= dict(map(_pile, line.strip("| ").split(" | ")))
        elif heading in ("Habits", "Goal", "Finish"):
            texts[heading] = text
        elif heading.startswith("Not "):
            steps[-1].worse.update({Move(*keys.split()): text for keys in heading[4:].split(", ")})
        else:
            keys = heading.removeprefix("Tip ")
            steps.append(LessonStep(Move(*keys.split()), text, keys != heading, {}))
    return LessonPlan(dealt.changed(piles), texts["Goal"], tuple(steps), texts["Finish"])


@cache
def _texts() -> dict[tuple[str, int], str]:
    text = Path(__file__).with_name("lessons.txt").read_text(encoding="utf-8")
    lessons = re.findall(r"^== (\S+) ?(\d?)\n([^=]*)", text, re.MULTILINE)
    return {(game, int(number or 1)): lesson for game, number, lesson in lessons}


def _pile(text: str) -> tuple[str, Pile]:
    name, _, words = text.partition(": ")
    cards = tuple(parse_card(word).down if word.islower() else parse_card(word) for word in words.split())
    return name, as_hand(cards) if name == HAND else cards
