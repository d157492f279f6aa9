"""Short phrases that every front end uses."""

from programs.cards.game import money
from programs.cards.tally import Tally, clock_text


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def dollars(amount: int) -> str:
    return f"-${-amount}" if amount < 0 else f"${amount}"


def deal_name(tally: Tally) -> str:
    options = tally.game.options
    parts = [f"Deal {tally.deal.number}" if tally.deal.number else "Your own deck"]
    parts += [f"{options.rows} rows"] if tally.game.offers_rows else []
    return ", ".join(parts if options.rules else [*parts, "rules off"])


def counters(tally: Tally, as_result: bool = False) -> list[str]:
    game = tally.game
    score = tally.score if as_result else game.score_at_table(tally.position)
    return [
        *([f"Money {dollars(money(score))}"] if game.played_for_money else []),
        *([f"{game.ranked_first} {tally.cheats_or_piles}"] if game.ranked_first else []),
        f"Score {score}",
        f"Moves {tally.moves}",
        f"Errors {tally.errors}",
        f"Time {clock_text(tally.seconds)}",
    ]
