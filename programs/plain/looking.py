"""The words that ask about a position, at the table or in a review."""

from programs.cards.tally import Tally
from programs.plain.conversation import TypedLine, Voice
from programs.plain.describing.registry import describer_for
from programs.plain.figures import counters_in_words
from programs.plain.keys import split_keys
from programs.play.wording import counters

WORDS = ("look", "tops", "moves", "score")


def look(voice: Voice, tally: Tally, line: TypedLine) -> bool:
    """Return False if the line is none of these words."""
    describer, position = describer_for(tally.game), tally.position
    match line.word:
        case "look" if line.rest:
            for key in split_keys(tally.game, line.rest.removeprefix("at ")):
                if not (sentences := describer.look_at(position, key)):
                    voice.say(f"There is no pile {line.rest[:30]}")
                    break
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
