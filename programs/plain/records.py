"""What can be asked for anywhere: scores, statistics and options. And a game's counters."""

from programs.cards.game import Game, money
from programs.cards.tally import Tally
from programs.files.journal.statistics import Totals
from programs.files.store.disk import FileError
from programs.games.menus import MENUS, find_game
from programs.plain.conversation import Order, Voice
from programs.plain.reading import read_page
from programs.plain.speech import duration
from programs.play.coach.par import par
from programs.play.profile import Profile
from programs.play.wording import counted, dollars
from programs.records.scores import Entry

_OPTIONS = {
    "winnable_only": "winnable deals only",
    "no_move_message": "say when no move is left",
    "undoes_to_deal": "undo back to the deal",
}


def counters(tally: Tally, as_result: bool = False) -> str:
    game = tally.game
    score = tally.score if as_result else game.score_at_table(tally.position)
    entry = Entry("", "", tally.cheats_or_piles, score, tally.moves, tally.errors, int(tally.seconds))
    return _counts(type(game), entry) + (f", money {dollars(money(score))}" if game.played_for_money else "")


def _counts(game: type[Game], entry: Entry) -> str:
    first = (
        [counted(entry.cheats_or_piles, game.ranked_first.lower().rstrip("s"))] if game.ranked_first else []
    )
    counts = counted(entry.moves, "move"), counted(entry.errors, "error"), duration(entry.seconds)
    return ", ".join((f"score {entry.score}", *first, *counts))


def answer(voice: Voice, profile: Profile, order: Order, current: type[Game] | None = None) -> bool:
    """False if the order is none of these. Scores and statistics are of the game named, or in play."""
    try:
        match order.word:
            case "scores" | "best":
                _say_scores(voice, profile, _games(profile, order.rest.removeprefix("scores"), current))
            case "statistics" | "stats":
                _say_statistics(voice, profile, _games(profile, order.rest, current))
            case "options" | "option":
                _set_option(voice, profile, order.rest)
            case "glossary":
                read_page(voice, profile.program, "glossary")
            case _:
                return False
    except (FileError, ValueError) as error:
        voice.say(str(error))
    return True


def _games(profile: Profile, text: str, current: type[Game] | None) -> tuple[type[Game], ...]:
    if text.strip() not in ("", "all"):
        return (find_game(profile.program, text),)
    return (current,) if current and not text else MENUS[profile.program]


def _say_scores(voice: Voice, profile: Profile, games: tuple[type[Game], ...]) -> None:
    tables = profile.scores.tables()
    if not any(tables[game.name] for game in games):
        voice.say("No scores yet")
    for game in games:
        if tables[game.name]:
            voice.say(f"Best scores of {game.title}")
        for place, entry in enumerate(tables[game.name], 1):
            date = f", on {entry.date}" if profile.scores.dated else ""
            voice.say(f"{place}: {entry.name or 'no name'}, {_counts(game, entry)}{date}")


def _say_statistics(voice: Voice, profile: Profile, games: tuple[type[Game], ...]) -> None:
    all_totals = profile.statistics.totals()
    played = [(game, totals) for game in games if (totals := all_totals.get(game.name, Totals())).played]
    if not played:
        voice.say("No game has been finished yet")
    for game, totals in played:
        facts = [f"{game.title}: played {totals.played}, won {totals.won}"]
        facts += [f"and {totals.helped} with help"] if totals.helped else []
        for name, share in (("share", totals.share), ("par", par(game.name))):
            facts += [] if share is None else [f"{name} {share:.0%}"]
        facts += [f"streak {totals.streak}, longest {totals.best_streak}"] if totals.won else []
        facts += [] if totals.best_seconds is None else [f"fastest {duration(totals.best_seconds)}"]
        facts += [f"money {dollars(totals.money)}"] if game.played_for_money else []
        voice.say(", ".join(facts))


def _set_option(voice: Voice, profile: Profile, text: str) -> None:
    """With no number, list them."""
    offered = [field for field in _OPTIONS if field != "undoes_to_deal" or profile.undo_depth == 1]
    fields = {str(number): field for number, field in enumerate(offered, 1)}
    chosen, _, wanted = text.partition(" ")
    if field := fields.get(chosen):
        value = {"on": True, "off": False}.get(wanted, not getattr(profile.preferences, field))
        voice.say(profile.prefer(**{field: value}))
        fields = {chosen: field}
    for number, field in fields.items():
        voice.say(
            f"Option {number}, {_OPTIONS[field]}: {'on' if getattr(profile.preferences, field) else 'off'}"
        )
    if chosen not in fields:
        voice.say("Say option and its number to switch one")
