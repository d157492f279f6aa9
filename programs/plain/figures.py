"""Counters, scores and statistics in words."""

from collections.abc import Callable, Iterator, Mapping

from programs.cards.game import Game
from programs.games.menus import GAMES
from programs.plain.speech import duration
from programs.play.coach.par import is_rarely_won, par
from programs.play.records.wording import about_choices, about_daily, about_next_deal, about_run
from programs.play.wording import counted, counters_of, dollars
from programs.records.calendar import Calendar
from programs.records.details import Details
from programs.records.scores import Tables
from programs.records.statistics import PastGame, Totals

_DAYS_SAID = 31


def counters_in_words(counters: Mapping[str, int]) -> str:
    """The score comes first and the money last, which is easier to follow by ear."""
    phrases: dict[str, Callable[[int], str]] = {
        "Score": "score {}".format,
        "Time": duration,
        "Money": lambda amount: f"money {dollars(amount)}",
    }
    names = sorted(counters, key=lambda name: (name != "Score", name == "Money"))
    return ", ".join(
        phrases[name](counters[name])
        if name in phrases
        else counted(counters[name], name.lower().rstrip("s"))
        for name in names
    )


def scores_in_words(tables: Tables, dated: bool) -> Iterator[str]:
    if not any(tables.values()):
        yield "No scores yet"
    for name, table in tables.items():
        yield from [f"Best scores of {GAMES[name].title}"] if table else []
        for place, entry in enumerate(table, 1):
            counters = counters_in_words(counters_of(GAMES[name], *entry[2:]))
            yield f"{place}: {entry.name or 'no name'}, {counters}" + (f", on {entry.date}" if dated else "")


def statistics_in_words(all_totals: Mapping[type[Game], Totals]) -> Iterator[str]:
    played = {game: totals for game, totals in all_totals.items() if totals != Totals()}
    if not played:
        yield "No game has been finished yet"
    yield from (_totals_in_words(game, totals) for game, totals in played.items())


def _totals_in_words(game: type[Game], totals: Totals) -> str:
    facts = [f"{game.title}: played {totals.played}, won {totals.won}"]
    facts += [f"and {totals.helped} with help"] if totals.helped else []
    if totals.rates:
        kind, played, won = totals.usual_rate
        facts += [f"of {kind} deals {won / played:.0%}"]
        facts += [] if (share := par(game.name)) is None else [f"where advice wins {share:.0%}"]
    facts += [f"streak {totals.streak}, longest {totals.best_streak}"] if totals.won else []
    facts += [] if totals.best_seconds is None else [f"fastest {duration(totals.best_seconds)}"]
    facts += [f"money {dollars(totals.money)}"] if game.played_for_money else []
    facts += [f"replayed {totals.replayed}"] if totals.replayed else []
    facts += [f"unfinished {totals.unfinished}"] if totals.unfinished else []
    return ", ".join(facts)


def details_in_words(game: type[Game], details: Details) -> Iterator[str]:
    yield _totals_in_words(game, details.totals)
    for kind, (played, won) in details.deals.items():
        if played:
            advice = "" if (share := par(game.name, kind)) is None else f", where advice wins {share:.0%}"
            yield f"{kind.capitalize()} deals: won {won} of {played}{advice}"
    if details.average_seconds is not None:
        moves = f"{details.average_moves:g} moves, and at best {details.best_moves}"
        yield f"On average a win takes {duration(int(details.average_seconds))} and {moves}"
    if details.scores:
        yield f"Average score {details.average_score:g}, best {details.best_score}"
        spans = ((f"{low} to {high}" if low < high else low, n) for low, high, n in details.scores if n)
        yield "By score: " + ", ".join(f"{counted(n, 'game')} of {span}" for span, n in spans)
        yield about_choices(details.choices)
    if details.trend[1:]:
        rarely = is_rarely_won(game.name)
        trend = (f"{p.average_score:g}" if rarely else f"{p.won / p.games:.0%}" for p in details.trend)
        yield f"{'Average score' if rarely else 'Win rate'}, from first games to latest: {', '.join(trend)}"


def calendar_in_words(calendar: Calendar, in_play: type[Game] | None) -> Iterator[str]:
    """Say the last month's days, but for those that were missed. Today's game is the one in play, if any."""
    yield about_run(calendar)
    days = [day for day in calendar.days[-_DAYS_SAID:-1] if day in calendar.results]
    yield from (about_daily(calendar, day, calendar.game_of(day)) for day in days)
    yield about_daily(calendar, calendar.today, in_play or calendar.game_of(calendar.today))
    yield about_next_deal()
    yield "Say today, yesterday, or day and a date, with a game's name for another game. Send gives a result"


def past_game_in_words(past: PastGame) -> str:
    deal = f"deal {past.deal.number}" if past.deal.number else "own deck"
    return f"{past.game.title}, {deal}, {past.result.lower()}, score {past.score}, {past.date}"
