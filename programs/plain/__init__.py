"""The front end that plays line by line in words, for a screen reader, a braille line or a pipe.

conversation  Turns a dialogue, a generator that yields whenever it waits, into lines in and lines out.
dialogue      Hands each line to the menu, the table, the review or the records.
relay         Sends their commands to the Sitting, and says the events that come back.
describing/   Puts each kind of table into words.
speech        Makes text fit to be read aloud.
"""
