"""The DOS prompt as a screen: what has been printed, the line being typed, and the pauses."""

import textwrap
from collections import deque

from programs.cli.report import Question
from programs.dos.commands import COMMANDS, PROGRAM_SUMMARIES
from programs.dos.line import CommandLine
from programs.dos.shell import Launch, Output, Shell, Signal
from programs.files.store.disk import printable
from vga import COLUMNS, ROWS, Buffer, Colour, attribute

WELCOME = "Nineteen solitaire games of 1993. Type a command and press Enter, or tap one."
_OFFERED = {
    **{name: PROGRAM_SUMMARIES[name] for name in ("PATIENCE", "ABROAD")},
    **{name: COMMANDS[name].summary for name in ("DIR", "HELP")},
}
_OFFERS = {f"    {name:<12}{summary}": name for name, summary in _OFFERED.items()}
_BANNER = (WELCOME, "", *(row for offer in _OFFERS for row in (offer, "", "")))[:-1]
_PAUSE = "Press any key to continue, or Esc to stop . . ."
_PAGE = ROWS - 3
"""A page leaves room for its command and the pause, even in a terminal of 24 rows."""
_GREY, _BRIGHT = attribute(Colour.LIGHT_GREY, Colour.BLACK), attribute(Colour.YELLOW, Colour.BLACK)


class Console:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._line = CommandLine(shell.completions)
        self._printed = deque(_BANNER, ROWS)
        self._outputs: deque[Output] = deque()
        """The first of these is being printed. Files that are dropped together wait behind it."""
        self._unprinted: deque[str] = deque()
        self._room = _PAGE
        self._is_silenced = False
        """After Esc a command still runs to its end, so that it never does half its work."""
        self._question: Question | None = None
        self._top = 0
        self.launch: Launch | None = None
        """The program that has been asked for. Whoever starts it clears this."""
        self.has_exited = False

    @property
    def is_busy(self) -> bool:
        """Whether a line is half typed, or a command waits for a key."""
        return bool(self._line.text or self._outputs)

    def press(self, key: str) -> None:
        if self._unprinted:
            self._room, self._is_silenced = _PAGE, key == "Esc"
            if self._is_silenced:
                self._unprinted.clear()
            self._go_on()
        elif self._question:
            self._answer(self._question, "N" if key == "Esc" else key.upper())
        elif key == "Enter":
            self._printed = deque(self._rows(), ROWS)
            self.run(self._shell.run_line(self._line.take()))
        else:
            self._line.press(key)

    def paste(self, text: str) -> None:
        """Take the text's first line, and never the Enter after it."""
        if not self._outputs:
            for character in next(iter(text.strip().splitlines()), "")[: COLUMNS * ROWS]:
                self._line.press(character)

    def tap(self, column: int, row: int) -> None:
        """Go on, answer, or enter the command in or beside that row. If none is in view, they come back."""
        rows = self._rows()[self._top - ROWS :]
        near = rows[max(0, row - self._top - 1) : max(0, row - self._top + 2)]
        if self._unprinted:
            self.press(" ")
        elif self._question:
            if rows[-1] in near and abs(column - (middle := rows[-1].rfind("/"))) < COLUMNS // 8:
                self.press("Y" if column < middle else "N")
        elif command := next((_OFFERS[text] for text in near if text in _OFFERS), None):
            for key in ("Esc", *command, "Enter"):
                self.press(key)
        elif row - self._top < len(rows) - 2 and not _OFFERS.keys() & rows:
            self._printed.extend(_BANNER)

    def run(self, output: Output) -> None:
        self._outputs.append(output)
        if len(self._outputs) == 1:
            self._room = _PAGE
            self._go_on()

    def break_off(self) -> None:
        """Drop whatever waits for a key."""
        self._outputs, self._unprinted, self._question = deque(), deque(), None

    def frame(self, top: int = 0) -> Buffer:
        """The rows above `top` are out of sight."""
        buffer, rows, self._top = Buffer(), self._rows()[top - ROWS :], top
        for y, row in enumerate(rows, top):
            buffer.write(0, y, row, _GREY)
            if command := _OFFERS.get(row):
                buffer.write(row.index(command), y, command, _BRIGHT)
        behind = 0 if self._outputs else len(self._line.text) - self._line.cursor
        y, x = divmod((top + len(rows) - 1) * COLUMNS + len(rows[-1]) - behind, COLUMNS)
        buffer.cursor = x, y
        return buffer

    def _answer(self, question: Question, key: str) -> None:
        if key in tuple(question.answers):
            self._printed = deque(self._rows(), ROWS)
            self._printed[-1] += key
            question.answer, self._question, self._room = key, None, _PAGE
            self._go_on()

    def _go_on(self) -> None:
        """Print until the page is full, a question is asked, or all is done."""
        while self._outputs and not self._question:
            if self._unprinted:
                if not self._room:
                    return
                self._printed.append(self._unprinted.popleft())
                self._room -= 1
                continue
            match item := next(self._outputs[0], None):
                case str() if not self._is_silenced:
                    self._unprinted += _wrapped(item)
                case Question():
                    self._question, self._is_silenced = item, False
                case Launch():
                    self.launch = item
                case Signal.CLEAR:
                    self._printed.clear()
                case Signal.EXIT:
                    self.has_exited = True
                case None:
                    self._outputs.popleft()
                    self._is_silenced = False
                    self._printed += [""] * (
                        not self._printed or self._printed[-1] not in ("", self._shell.prompt)
                    )

    def _rows(self) -> list[str]:
        if self._unprinted:
            return [*self._printed, _PAUSE]
        if self._question:
            return [*self._printed, *textwrap.wrap(printable(str(self._question)), COLUMNS - 2)]
        line = self._shell.prompt + self._line.text
        return [*self._printed, *(line[at : at + COLUMNS] for at in range(0, len(line) + 1, COLUMNS))]


def _wrapped(line: str) -> list[str]:
    text = printable(line.replace("\xa0", " "))
    return [text] if len(text) <= COLUMNS else textwrap.wrap(text, COLUMNS) or [""]
