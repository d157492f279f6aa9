"""The chance of winning by following advice, given only the cards seen, and what each choice did to it.

judgement   What the judge says of a play, and the scale on which a cost is measured.
judging     Sets each play beside advice's, and makes the figures of a game add up.
stops       Follows advice to where the next new card would show.
playouts    Measures a stop by playing it out on many guesses at the unseen cards.
model       Measures a stop by fitted weights, in the games whose advice is too slow to play out often.
open_game   Judges by search, once the place of every card is known.
"""
