"""The words that ask about a position, at the table or in a review."""

from programs.cards.tally import Tally
from programs.plain.conversation import Order, Voice
from programs.plain.describing.registry import describer_for
from programs.plain.keys import split_keys
from programs.plain.records import counters


def look(voice: Voice, tally: Tally, order: Order) -> bool:
    """False if the order is none of these words."""
    describer, position = describer_for(tally.game), tally.position
    match order.word:
        case "look" if order.rest:
            for key in split_keys(tally.game, order.rest.removeprefix("at ")):
                if not (sentences := describer.look_at(position, key)):
                    voice.say(f"There is no pile {order.rest[:30]}")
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
            voice.say(counters(tally))
        case _:
            return False
    return True
