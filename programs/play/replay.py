"""A game as its deal and the keys that play it again."""

from programs.cards.deal import Deal
from programs.cards.game import Game, Move, Refusal
from programs.cards.history import History
from programs.cards.playthrough import UNDO, Playthrough
from programs.cards.tally import Tally
from programs.play.table.key_reader import KeyReader, Signal


def play_keys(playing: Playthrough, keys: str) -> None:
    """Play moves and U, in any letter case and however set apart. Raises ValueError, naming the fault."""
    reader = KeyReader(playing.game)
    for key in keys.upper():
        if key.isspace() or key in ",;":
            continue
        where = f"play {len(playing.trail) + 1}"
        if playing.won:
            raise ValueError(f"the game is won before {where}")
        try:
            outcome = reader.enter(playing.position, key)
            if isinstance(outcome, Move):
                playing.play(outcome)
        except Refusal as refusal:
            raise ValueError(f"{where} is against the rules: {refusal}") from None
        if outcome is Signal.IGNORED or key == "Q":
            raise ValueError(f"{key!r}, at {where}, is no move of {playing.game.title}")
        if outcome is Signal.UNDO and playing.trail:
            playing.undo()
    if reader.source or reader.digit:
        raise ValueError("the last move is cut short")


def replayed(game: Game, deal: Deal, keys: str) -> Playthrough:
    """Raises ValueError, naming the fault."""
    playing = Playthrough(game, deal)
    play_keys(playing, keys)
    return playing


def keys_of(tally: Tally, history: History, plays: int | None = None) -> str | None:
    """Return the keys that lead to the position, or through so many plays, or None if the start was not kept.

    What was undone is left out, unless it left a trace, as claiming a kingdom does.
    """
    playing = Playthrough(tally.game, tally.deal)
    words = [""]
    try:
        for word in [*(str(step.move) for step in history.origin.trail), *history.log.split()]:
            made, last = len(playing.trail), playing.trail[-1:]
            playing.replay(word)
            if len(playing.trail) > made:
                words.append(word)
            elif word == UNDO and playing.position != last[0].before:
                undone = words.pop()
                words[-1] += undone + UNDO
            else:
                del words[len(playing.trail) + 1 :]
    except (Refusal, LookupError):
        return None
    return (
        "".join(words if plays is None else words[: plays + 1])
        if playing.position == tally.position
        else None
    )
