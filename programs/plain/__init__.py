"""The front end that plays line by line in words, for a screen reader, a braille line or a pipe.

conversation  Turns the dialogues below into lines in and lines out.
menu, table, review, records, reading
              The dialogues: generators that yield whenever they wait for a line or for the solver.
describing/   Each kind of table in words.
speech        Text made fit to be read aloud.
"""
