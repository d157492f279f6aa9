"""The coach's verdicts on games, and the puzzles that it has found in them."""

import json
from collections.abc import Iterable, Mapping
from sqlite3 import Connection
from typing import Any, NamedTuple

from programs.files.journal.resets import RESET_IDS
from programs.records.reviews import COACH_VERSION, Choices, Habit, ReviewSummary
from programs.records.statistics import PastGame

TOKEN = "ifnull(games.token, '')"
IS_UNJUDGED = f"""NOT EXISTS (
    SELECT 1 FROM verdicts WHERE id = games.id AND token = {TOKEN} AND coach >= {COACH_VERSION}
)"""
DUE_PUZZLES = f"""
SELECT id, play, puzzles.is_by_score FROM puzzles CROSS JOIN games USING (id)
WHERE puzzles.token = {TOKEN} AND keys IS NOT NULL AND coach = {COACH_VERSION} AND NOT solved AND tried < ?
ORDER BY NOT is_mistake, tried, ended DESC, play
"""
_COUNTED = f"verdicts.token = {TOKEN} AND game = ? AND coach = {COACH_VERSION}"
_COUNTED += f" AND games.id NOT IN ({RESET_IDS})"
_CHOICES = f"""
SELECT count(*), total(choices), total(slips), total(mistakes)
FROM verdicts CROSS JOIN games USING (id) WHERE {_COUNTED}
"""
# A game that is judged by its score, where most are judged by the chance, has points of another kind.
_COSTLIEST_HABIT = f"""
SELECT habit.key, total(habit.value) AS cost
FROM verdicts CROSS JOIN games ON verdicts.id = games.id CROSS JOIN json_each(habits) AS habit
WHERE {_COUNTED} AND habit.key != '{Habit.OTHER}' AND is_by_score = ?
GROUP BY habit.key ORDER BY cost DESC, habit.key LIMIT 1
"""
_USUAL_SCALE = f"""
SELECT is_by_score, count(*) AS games FROM verdicts CROSS JOIN games USING (id) WHERE {_COUNTED}
GROUP BY is_by_score ORDER BY games DESC, is_by_score LIMIT 1
"""
_PUT_VERDICT = """
INSERT INTO verdicts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id, token) DO UPDATE SET
    (choices, slips, mistakes, luck, is_by_score, habits, coach) = (
        excluded.choices, excluded.slips, excluded.mistakes, excluded.luck, excluded.is_by_score,
        excluded.habits, excluded.coach
    ) WHERE excluded.coach > coach
"""
# The later coach says what kind of puzzle it is, and the later try says whether it is solved.
_PUT_PUZZLE = """
INSERT INTO puzzles VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id, token, play) DO UPDATE SET
    solved = CASE WHEN (excluded.tried, excluded.solved) > (tried, solved)
        THEN excluded.solved ELSE solved END,
    tried = max(tried, excluded.tried),
    is_mistake = CASE WHEN excluded.coach > coach THEN excluded.is_mistake ELSE is_mistake END,
    is_by_score = CASE WHEN excluded.coach > coach THEN excluded.is_by_score ELSE is_by_score END,
    coach = max(coach, excluded.coach)
"""


class DuePuzzle(NamedTuple):
    past: PastGame
    play: int
    is_by_score: bool


def put_review(
    database: Connection, game_id: str, token: str, summary: ReviewSummary, marks: Mapping[int, bool]
) -> None:
    """`marks` says of each marked play whether it is a mistake."""
    verdict = game_id, token, *summary[:-1], json.dumps(summary.habits), COACH_VERSION
    puzzles = [
        (game_id, token, play, 0, False, is_mistake, summary.is_by_score, COACH_VERSION)
        for play, is_mistake in marks.items()
    ]
    unite_reviews(database, [verdict], puzzles)


def unite_reviews(
    database: Connection, verdicts: Iterable[tuple[Any, ...]], puzzles: Iterable[tuple[Any, ...]]
) -> None:
    database.executemany(_PUT_VERDICT, verdicts)
    database.executemany(_PUT_PUZZLE, puzzles)


def choices_in(database: Connection, game: str) -> Choices:
    count, made, slips, mistakes = map(int, database.execute(_CHOICES, (game,)).fetchone())
    choices = Choices(count, made, slips, mistakes)
    is_by_score, games = database.execute(_USUAL_SCALE, (game,)).fetchone() or (False, 0)
    if costliest := database.execute(_COSTLIEST_HABIT, (game, is_by_score)).fetchone():
        return choices._replace(
            costliest_habit=Habit(costliest[0]), habit_cost=round(costliest[1] / games, 1)
        )
    return choices
