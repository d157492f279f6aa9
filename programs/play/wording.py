"""Short phrases that every front end uses."""

from collections.abc import Iterable

from programs.cards.game import Game
from programs.cards.tally import Tally, clock_text


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(things: Iterable[object], last: str = "and") -> str:
    *most, final = map(str, things)
    return f"{', '.join(most)} {last} {final}" if most else final


def percent(chance: float) -> str:
    """Only a search can be sure, so an estimate is never rounded to 0 or 100."""
    return f"{chance if chance in (0, 1) else min(max(chance, 0.01), 0.99):.0%}"


def dollars(amount: int) -> str:
    return f"-${-amount}" if amount < 0 else f"${amount}"


def as_entered(name: str, room: int) -> str:
    """Return a player's name as a Best Scores Table would hold it."""
    from programs.files.scores.names import nearest_spelling

    return nearest_spelling(name)[:room]


def deal_name(tally: Tally) -> str:
    options = tally.game.options
    parts = [f"Deal {tally.deal.number}" if tally.deal.number else "Your own deck"]
    parts += [f"{options.rows} rows"] if tally.game.offers_rows else []
    return ", ".join(parts if options.rules else [*parts, "rules off"])


def counters_of(
    game: Game | type[Game], first: int, score: int, moves: int, errors: int, seconds: int
) -> dict[str, int]:
    """Return the counters by their headings. `first` is the count that outranks the score, where one does."""
    outranking = {str(game.ranked_first): first} if game.ranked_first else {}
    return outranking | {"Score": score, "Moves": moves, "Errors": errors, "Time": seconds}


def counters(tally: Tally, as_result: bool = False) -> dict[str, int]:
    game = tally.game
    score = tally.score if as_result else game.score_at_table(tally.position)
    money = {"Money": game.dollars(score)} if game.played_for_money else {}
    return money | counters_of(
        game, tally.cheats_or_piles, score, tally.moves, tally.errors, int(tally.seconds)
    )


def counter_labels(tally: Tally, as_result: bool = False) -> list[str]:
    forms = {"Money": dollars, "Time": clock_text}
    return [f"{name} {forms.get(name, str)(value)}" for name, value in counters(tally, as_result).items()]
