"""Python's end of the page: messages that come in as events, and those that go out."""

from base64 import b64encode
from typing import Any

from vga.buffer import Buffer, with_pointer
from vga.colours import Colour
from vga.cp437 import GLYPHS
from vga.events import Button, Event, Key, Mouse, MouseAction, Paste
from vga.font import font
from vga.speaker import Speaker, Tune

Message = dict[str, Any]
"""A message is plain data, with its sort under "kind"."""


class Page(Speaker):
    """A worker must never block, so there is no `wait`: whoever drives it hands over each message."""

    def __init__(self) -> None:
        super().__init__()
        self._outbox: list[Message] = []
        self._told: dict[str, Message] = {}

    def send(self, kind: str, **fields: object) -> None:
        self._outbox.append({"kind": kind, **fields})

    def keep_told(self, kind: str, **fields: object) -> None:
        """Send a message only if it differs from the last of its kind."""
        if self._told.get(kind) != fields:
            self._told[kind] = fields
            self.send(kind, **fields)

    def forget(self, kind: str) -> None:
        """Forget what was last told of this kind, since the page has changed it by itself."""
        self._told.pop(kind, None)

    def take_outbox(self) -> list[Message]:
        outbox, self._outbox = self._outbox, []
        return outbox

    def show(self, buffer: Buffer) -> None:
        self.keep_told(
            "frame", cells=bytes(with_pointer(buffer)), cursor=buffer.cursor, size=list(buffer.size)
        )

    def play(self, tune: Tune) -> None:
        self.send("tune", notes=[list(note) for note in tune])

    def copy(self, text: str) -> bool:
        """The browser may refuse, and says so too late."""
        self.send("copy", text=text)
        return False


def event_of(message: Message) -> Event | None:
    match message["kind"]:
        case "key":
            return Key(message["name"], message["place"])
        case "mouse":
            cell = (message["cell"][0], message["cell"][1]) if message.get("cell") else None
            button = Button[message["button"]] if message.get("button") else None
            return Mouse(MouseAction[message["action"]], cell, button, message["isFinger"])
        case "paste":
            return Paste(message["text"])
    return None


def video_card() -> Message:
    """Return what the page needs in order to draw."""
    return {
        "font": b64encode(font()).decode(),
        "glyphs": GLYPHS,
        "palette": [colour.rgb for colour in Colour],
    }
