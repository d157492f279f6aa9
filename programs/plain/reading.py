"""The help, read out."""

from programs.cards.game import Game
from programs.help.pages import BULLET, Paragraph, pages_of
from programs.plain.conversation import Voice

EVERYWHERE = (
    "Lesson teaches a game. Today plays the daily deal, and calendar tells of the days before",
    "Records: scores, statistics or past, each with a game if you like. Reset, and a game or statistics",
    "Files: import, export or backup, and a file's name",
    "Settings: options, level, style, and for Klondike turn. Terms: glossary",
    "Again repeats the last answer. Exit leaves the program, and keeps any game for later",
)


def read_page(voice: Voice, program: str, topic: str) -> None:
    """Read a topic's first page. Its other pages are pictures."""
    page = next(page for page in pages_of(program) if page.topic == topic)
    for item in page.items:
        if isinstance(item, Paragraph) and item.text:
            key = "" if item.key in ("", BULLET) else item.key.replace("-", " to ") + ":"
            voice.say(item.heading and item.heading + ":", f"{key} {item.text}".strip())


def read_table_help(voice: Voice, game: Game) -> None:
    labels = (label.replace("# of pile", "a pile's number") for label in game.commands)
    keys = [
        label[1] + " for " + label[1:]
        if label[2:3].islower()
        else label.replace("&", "").replace("-", " to ")
        for label in labels
    ]
    voice.say(f"Type a move's keys on one line: {'; '.join(keys)}")
    voice.say("Look says the table, with the top card of each pile first. Look and a key says one pile")
    voice.say("Tops says the cards in play. Moves lists the legal moves. Also rules, score, undo and redo")
    voice.say("Safe sends home the cards that no other needs. Finish plays out a game that is as good as won")
    voice.say("Help from the solver: hint, advice, winnable, step, and show, which plays to the end")
    voice.say("Other deals: new, restart, today, and deal with a number")
    voice.say("Quit ends this game, and review then goes through it. Menu keeps it for later")
    for line in EVERYWHERE:
        voice.say(line)
