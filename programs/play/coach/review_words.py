"""A judged game in sentences. A step is any play, so that turns of the Hand have numbers too."""

from collections.abc import Iterator
from itertools import islice

from programs.cards.game import Move
from programs.cards.position import SHOWN
from programs.play.coach.judged_game import JudgedGame
from programs.play.coach.narration import narrate, sentence, what_was_played
from programs.play.wording import counted, percent
from programs.records.reviews import HABIT_NAMES, Habit
from programs.solver.advice.gains import progress
from programs.solver.chance.judgement import Judgement
from programs.solver.outlook import Outlook
from programs.solver.search.untuned import honest_moves

_MOST_LISTED, _MOST_HABITS = 3, 2
_CHOICES_FOR_PRAISE = 5
_MOST_COST_FOR_PRAISE = {False: 8, True: 1}


def summary(judged: JudgedGame) -> Iterator[str]:
    """Yield the sentences that can be said so far."""
    yield _scores(judged)
    if judged.game.is_always_winnable:
        yield "No move can lose this game, so none is marked."
    elif judged.is_judged:
        yield _account(judged)
        yield from _habits(judged)
        if judged.summary.choices or not judged.given_up:
            yield _choices(judged)
        yield from _costliest(judged)
        if judged.given_up:
            yield _stopping(judged)
    elif judged.is_judging:
        yield f"The figures from step {len(judged.judgements) + 1} on are still settling."
        yield from _costliest(judged)
    else:
        yield "The coach can't judge the choices of this game."


def figure(judged: JudgedGame, outlook: Outlook) -> str:
    return f"{outlook.score:.1f}" if judged.goes_by_score else percent(outlook.chance)


def who(judged: JudgedGame) -> str:
    return "you" if judged.is_own else "the player"


def _whose(judged: JudgedGame) -> str:
    return "your" if judged.is_own else "the"


def _points(judged: JudgedGame, points: float) -> str:
    if judged.goes_by_score:
        return f"{points:.1f} points"
    return counted(round(points), "point") if round(points) else "under 1 point"


# The summary.


def _scores(judged: JudgedGame) -> str:
    game, whole, advised, subject = judged.game, judged.whole, judged.advised_end, sentence(who(judged))
    if game.is_always_winnable:
        return f"{subject} {'won in' if whole.won else 'stopped after'} {counted(whole.moves, 'move')}."
    cheated = " with Cheat" if whole.cheats else ""
    text = f"{subject} {'won, and ' if whole.won else ''}scored {game.score(whole.position)}{cheated}."
    if advised:
        text += (
            f" Advice {'won, and ' if game.is_won(advised) else ''}scored {game.score(advised)} on this deal."
        )
    return text if game.high_score_wins else f"{text} Lower is better."


def _account(judged: JudgedGame) -> str:
    """Luck is worked out from the other three figures as they are shown, so that the four always agree."""
    first, last = (figure(judged, each.before) for each in (judged.judgements[0], judged.judgements[-1]))
    digits, sign = (
        int(judged.goes_by_score),
        1 if judged.game.high_score_wins or not judged.goes_by_score else -1,
    )
    shown_first, shown_last = (
        _as_shown(judged, each.before) for each in (judged.judgements[0], judged.judgements[-1])
    )
    cost = round(sum(map(judged.cost_of, range(len(judged.plays)))), digits)
    luck = round(sign * (shown_last - shown_first) + cost, digits)
    what = "The score to expect" if judged.goes_by_score else f"{sentence(_whose(judged))} chance"
    cause = "Luck and Cheat" if judged.whole.cheats else "Luck"
    verb = "added" if sign * luck > 0 else "took off" if judged.goes_by_score else "took"
    by_luck = f"{cause} {verb} {_points(judged, abs(luck))}" if luck else f"{cause} changed nothing"
    by_choice = f"{'cost' if sign > 0 else 'added'} {cost:.{digits}f}" if cost else "cost nothing"
    changes = f"{by_luck}, and {_whose(judged)} choices {by_choice}"
    return f"{what} was {first} at the deal. {changes}, so it ended at {last}."


def _as_shown(judged: JudgedGame, outlook: Outlook) -> float:
    if judged.goes_by_score:
        return round(outlook.score, 1)
    return 100 * outlook.chance if outlook.chance in (0, 1) else min(max(round(100 * outlook.chance), 1), 99)


def _habits(judged: JudgedGame) -> Iterator[str]:
    least = _MOST_COST_FOR_PRAISE[judged.goes_by_score] / 2
    habits = ((habit, costs) for habit, costs in judged.costs_by_habit.items() if habit is not Habit.OTHER)
    for habit, costs in islice(habits, _MOST_HABITS):
        if sum(costs) >= least:
            points, choices = _points(judged, sum(costs)), counted(len(costs), "choice")
            yield f"{sentence(HABIT_NAMES[habit])} cost {who(judged)} {points}, in {choices}."


def _choices(judged: JudgedGame) -> str:
    choices, slips, mistakes, *_ = judged.summary
    subject, cost = sentence(who(judged)), sum(judged.summary.habits.values())
    if not choices:
        return f"{subject} made no choice that mattered."
    if slips or mistakes:
        found = [counted(count, noun) for count, noun in ((mistakes, "mistake"), (slips, "slip")) if count]
        return f"In {counted(choices, 'choice')} that mattered, {who(judged)} made {' and '.join(found)}."
    if (
        choices >= _CHOICES_FOR_PRAISE
        and cost < _MOST_COST_FOR_PRAISE[judged.goes_by_score]
        and not judged.whole.cheats
    ):
        return f"{subject} chose well: no slip or mistake in {counted(choices, 'choice')}."
    return f"{subject} made {counted(choices, 'choice')}, and none cost enough to be marked."


def _costliest(judged: JudgedGame) -> Iterator[str]:
    """The marks come first, in the order in which the review goes to them."""
    least = 0.05 if judged.goes_by_score else 0.5
    costly = [
        index
        for index in range(min(len(judged.judgements), len(judged.plays)))
        if judged.cost_of(index) >= least
    ]
    others = sorted(set(costly).difference(judged.marks), key=lambda index: (-judged.cost_of(index), index))
    for index in [*judged.marks, *others][:_MOST_LISTED]:
        judgement = judged.judgements[index]
        played = what_was_played(judged.game, judged.positions[index], judged.plays[index])
        cost = (
            "the win"
            if judgement.was_last_chance and judged.goes_by_score
            else _points(judged, judged.cost_of(index))
        )
        yield f"Step {index + 1}, {played}, cost {cost}" + (
            f": a {judgement.severity}." if judgement.severity else "."
        )


def _stopping(judged: JudgedGame) -> str:
    end = judged.judgements[-1]
    left = (
        _points(judged, judged.given_up)
        if judged.goes_by_score
        else f"a chance of {figure(judged, end.before)}"
    )
    moves = list(islice(_moves_left(judged, end.advised), _MOST_LISTED))
    still = f"Still to play: {', then '.join(moves)}." if moves else "The Hand had more to show."
    return f"By stopping, {who(judged)} gave up {left}. {still}"


def _moves_left(judged: JudgedGame, advised: tuple[Move, ...]) -> Iterator[str]:
    """Yield advice's moves, and then each gain on the table that is still there after them."""
    game, start = judged.game, judged.whole.position
    position = start
    if any(move.source not in game.turns for move in advised):
        for move in advised:
            if move.source not in game.turns:
                yield game.describe(position, move)
            position = game.play(position, move)
    for move, after in honest_moves(game, start):
        is_gain = move.source not in (SHOWN, *game.turns) and progress(game, after) > progress(game, start)
        following = dict(honest_moves(game, position)).get(move) if is_gain else None
        if following and game.describe(position, move) == game.describe(start, move):
            yield game.describe(start, move)
            position = following


# One step.


def about_step(judged: JudgedGame, index: int) -> tuple[str, ...]:
    """Say how the play compares with advice's. The first line is a heading."""
    game, position, judgement = judged.game, judged.positions[index], judged.judgements[index]
    advice = (
        f"Advice: {narrate(game, position, judgement.advised, judged.seen[index], explains=True)}."
        if judgement.advised
        else ""
    )
    if index == len(judged.plays):
        return (
            ("The game was won here", "Nothing is left to play.")
            if judged.whole.won
            else ("The game ended here", advice or "No useful move was left.")
        )
    heading, played = f"Step {index + 1}", f"Played: {what_was_played(game, position, judged.plays[index])}."
    if judgement.severity:
        marks = judged.marks
        place = f" ({marks.index(index) + 1} of {len(marks)})" if marks[1:] and not judged.is_judging else ""
        lines = (
            judged.reason_at(index).text,
            f"Better: {better_move(judged, index)}.",
            cost_of(judged, judgement),
        )
        return f"{heading} was a {judgement.severity}{place}", played, *lines
    if judged.plays[index].source == game.cheat_key:
        return heading, played, "A cheat is not judged."
    if judgement.before.chance == 1:
        return heading, played, "A win was still there after it."
    if judgement.advised[:1] == (judged.plays[index],):
        return heading, played, "Advice plays the same."
    if not judgement.before.chance and not judged.goes_by_score:
        return heading, played, "No win could be found any more, so nothing hung on it."
    if judged.cost_of(index):
        cost = f"It cost {_points(judged, judged.cost_of(index))}, which is too little or too unsure to mark."
        return heading, played, judged.reason_at(index).text, advice, cost
    return tuple(filter(None, (heading, played, advice, "No cost was found: it did about as well.")))


def better_move(judged: JudgedGame, index: int) -> str:
    game, position, move = judged.game, judged.positions[index], judged.plays[index]
    better = narrate(game, position, judged.judgements[index].advised, judged.seen[index])
    if move.source not in game.turns and judged.judgements[index].advised[0].source in game.turns:
        return f"leave the {game.moved_cards(position, move)[0]}, and {better}"
    if judged.reason_at(index).leaves_card:
        return f"leave the {game.moved_cards(position, move)[0]}, and start with this: {better}"
    return better


def cost_of(judged: JudgedGame, judgement: Judgement) -> str:
    before, after = figure(judged, judgement.before), figure(judged, judgement.chosen)
    if judgement.was_last_chance and judgement.before.chance == 1:
        return "A win was there before it, and none can be found after it."
    if judged.goes_by_score:
        return f"The score to expect went from {before} to {after}."
    if judgement.was_last_chance:
        return f"It threw away the last chance, which was {before}."
    return f"{sentence(_whose(judged))} chance fell from {before} to {after}."
