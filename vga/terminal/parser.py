"""Turns the bytes that a terminal sends into events, however they are split between reads."""

import codecs
import re
import time

from vga.events import Button, Event, Key, Mouse, MouseAction, Paste

_ESC = "\x1b"
_CONTROLS = {"\r": "Enter", "\n": "Enter", "\t": "Tab", "\x7f": "Backspace", "\b": "Backspace", _ESC: "Esc"}
_BY_LETTER = {"A": "Up", "B": "Down", "C": "Right", "D": "Left", "H": "Home", "F": "End", "M": "Enter"}
_BY_LETTER |= {"P": "F1", "Q": "F2", "R": "F3", "S": "F4"}
_APPLICATION_KEYPAD = dict(zip("jklmnopqrstuvwxyX", "*+,-./0123456789=", strict=True))
_BY_NUMBER = {1: "Home", 2: "Insert", 3: "Delete", 4: "End", 5: "PageUp", 6: "PageDown", 7: "Home", 8: "End"}
_BY_NUMBER |= {code: f"F{n}" for n, code in enumerate((11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24), 1)}
_BUTTONS = (Button.LEFT, Button.MIDDLE, Button.RIGHT)
_LATE_TAIL_SECONDS = 2
_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
_PASTE_SILENCE_SECONDS = 5
"""After so long without its end mark, a paste is taken to be over."""
_LONGEST_PASTE = 65_536
_MOTION, _WHEEL_OR_EXTRA = 32, 64 | 128

_SEQUENCE = re.compile(
    r"\x1b(?:"
    r"\[<(?P<code>\d{1,5});(?P<x>\d{1,5});(?P<y>\d{1,5})(?P<edge>[Mm])"  # This is the mouse.
    r"|\[M..."  # This is the mouse in its oldest form, which must not be taken for typing.
    r"|\[\[(?P<console>[A-E])"  # F1 to F5 on the Linux console
    r"|\[(?P<number>\d{1,5})(?:(?:;\d+)*~|[$^@])"  # rxvt ends with $, ^ or @ for Shift and Ctrl.
    r"|[\[O][\d;]*(?P<letter>[ABCDFHMPQRS])"
    r"|O[\d;]*(?P<keypad>[j-yX])"
    # Any other sequence, and any string that a terminal sends as a reply, is dropped.
    r"|\[[0-?]*[ -/]*[@-Z\\-~]|O[\d;]*[ @-~]"
    r"|[]PX^_][^\x07\x1b]*(?:\x07|\x1b\\)"
    r"|[^\x1b\[]"  # This is a key with Alt.
    r")"
)
_UNFINISHED = re.compile(
    r"\x1b(?:O[\d;]{0,8}|\[\[|\[M.{0,2}|\[(?!\d{1,5}\$)[0-?]{0,256}[ -/]*|[]PX^_][^\x07\x1b]{0,65536}\x1b?)?"
)


class Parser:
    """Mouse events come out in the terminal's own cells, counted from 0."""

    def __init__(self, encoding: str = "utf-8") -> None:
        # Each stray byte must stay one character, since the oldest mouse reports are told by their length.
        self._decoder = codecs.getincrementaldecoder(encoding)("surrogateescape")
        self._held = ""
        self._late_tail_until = 0.0

    @property
    def grace(self) -> float | None:
        """The seconds to wait for the rest of a sequence before `flush`, or None if nothing is held."""
        if not self._held:
            return None
        if self._held.startswith(_PASTE_START):
            return _PASTE_SILENCE_SECONDS
        return 0.025 if self._held == _ESC else 0.5

    def feed(self, data: bytes) -> list[Event]:
        text = self._held + self._decoder.decode(data)
        if time.monotonic() < self._late_tail_until and text.startswith("["):
            text = _ESC + text  # A slow line split the sequence, and its tail must not be typed.
        self._late_tail_until = 0.0
        return self._parse(text, final=False)

    def flush(self) -> list[Event]:
        """No more is coming, so what is held was typed."""
        self._late_tail_until = time.monotonic() + _LATE_TAIL_SECONDS if self._held == _ESC else 0.0
        return self._parse(self._held, final=True)

    def _parse(self, text: str, final: bool) -> list[Event]:
        events: list[Event | None] = []
        at = 0
        while at < len(text) and (final or not _UNFINISHED.fullmatch(text, at)):
            if text.startswith(_PASTE_START, at):
                pasted, end, _ = text[at + len(_PASTE_START) :].partition(_PASTE_END)
                if not (end or final):
                    # Of an endless paste, only the start and what may be part of the end mark are kept.
                    kept = pasted[:_LONGEST_PASTE] + pasted[_LONGEST_PASTE:][-len(_PASTE_END) :]
                    text, at = _PASTE_START + kept, 0
                    break
                events.append(Paste(pasted[:_LONGEST_PASTE].encode(errors="ignore").decode()))
                at += len(_PASTE_START + pasted + end)
            elif sequence := _SEQUENCE.match(text, at):
                events.append(_event_for(sequence))
                at = sequence.end()
            else:
                character = text[at]
                if character in _CONTROLS or character.isprintable():
                    events.append(Key(_CONTROLS.get(character, character)))
                at += 2 if text.startswith("\r\n", at) else 1
        self._held = text[at:]
        return [event for event in events if event is not None]


def _event_for(sequence: re.Match[str]) -> Event | None:
    if sequence["code"]:
        code, cell = int(sequence["code"]), (int(sequence["x"]) - 1, int(sequence["y"]) - 1)
        if code & (_MOTION | _WHEEL_OR_EXTRA) or code & 3 == 3:
            return Mouse(MouseAction.MOVE, cell)
        return Mouse(
            MouseAction.PRESS if sequence["edge"] == "M" else MouseAction.RELEASE, cell, _BUTTONS[code & 3]
        )
    if sequence["keypad"]:
        return Key(_APPLICATION_KEYPAD[sequence["keypad"]])
    if sequence["console"]:
        return Key(f"F{'ABCDE'.index(sequence['console']) + 1}")
    name = (
        _BY_NUMBER.get(int(sequence["number"])) if sequence["number"] else _BY_LETTER.get(sequence["letter"])
    )
    return Key(name) if name else None
