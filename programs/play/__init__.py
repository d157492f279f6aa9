"""The middle layer: each game from its deal to its recorded result. It knows no screen.

A front end gets a `Session` from the `Dealer`, hands it commands, and shows the events that come back.
"""
