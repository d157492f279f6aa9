"""The words that ask about a position, at the table or in a review."""

from programs.cards.position import SHOWN, TALON
from programs.cards.tally import Tally
from programs.plain.conversation import TypedLine, Voice
from programs.plain.describing.registry import describer_for
from programs.plain.figures import counters_in_words
from programs.plain.keys import split_keys
from programs.play.wording import counters

WORDS = ("look", "tops", "moves", "score")
_KEYS_OF_PILES = {"hand": [SHOWN], "talon": [TALON]}


def look(voice: Voice, tally: Tally, line: TypedLine) -> bool:
    """Return False if the line is none of these words."""
    describer, position = describer_for(tally.game), tally.position
    match line.word:
        case "look" if line.rest:
            name = line.rest.removeprefix("at ").removeprefix("the ")
            if name in ("foundation", "foundations"):
                piles = [list(describer.foundations(position)) if tally.game.foundations else []]
            else:
                is_word = name.isalpha() and len(name) > 2 and len(split_keys(tally.game, name)) > 1
                keys = _KEYS_OF_PILES.get(name, [] if is_word else split_keys(tally.game, name))
                piles = [describer.look_at(position, key) for key in keys]
            for sentences in piles if piles and all(piles) else [[f"There is no pile {name[:30]}"]]:
                voice.say(*sentences)
        case "look":
            for sentence in describer.table(position):
                voice.say(sentence)
        case "tops":
            voice.say(*describer.tops(position).values())
        case "moves":
            for sentence in list(describer.moves(position)) or ["No move is left"]:
                voice.say(sentence)
        case "score":
            voice.say(counters_in_words(counters(tally)))
        case _:
            return False
    return True
