"""Counters, scores and statistics in words."""

from collections.abc import Callable, Iterator, Mapping

from programs.cards.game import Game
from programs.games.menus import GAMES
from programs.plain.speech import duration
from programs.play.coach.par import par
from programs.play.wording import counted, counters_of, dollars
from programs.records.scores import Tables
from programs.records.statistics import PastGame, Totals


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
    for game, totals in played.items():
        facts = [f"{game.title}: played {totals.played}, won {totals.won}"]
        facts += [f"and {totals.helped} with help"] if totals.helped else []
        for name, share in (("share", totals.share), ("par", par(game.name))):
            facts += [] if share is None else [f"{name} {share:.0%}"]
        facts += [f"streak {totals.streak}, longest {totals.best_streak}"] if totals.won else []
        facts += [] if totals.best_seconds is None else [f"fastest {duration(totals.best_seconds)}"]
        facts += [f"money {dollars(totals.money)}"] if game.played_for_money else []
        facts += [f"replayed {totals.replayed}"] if totals.replayed else []
        facts += [f"unfinished {totals.unfinished}"] if totals.unfinished else []
        yield ", ".join(facts)


def past_game_in_words(past: PastGame) -> str:
    deal = f"deal {past.deal.number}" if past.deal.number else "own deck"
    return f"{past.game.title}, {deal}, {past.result.lower()}, score {past.score}, {past.date}"
