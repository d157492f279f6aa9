"""The DOS prompt as a screen: what has been printed, the line being typed, and the pauses."""

import re
import textwrap
from collections import deque

from programs.dos.commands import COMMANDS, PROGRAM_SUMMARIES
from programs.dos.line import CommandLine
from programs.dos.shell import Launch, Output, Shell, Signal
from programs.files.store.disk import printable
from programs.tasks.report import Question
from vga import COLUMNS, ROWS, WIDE, Buffer, Colour, attribute

WELCOME = "Nineteen solitaire games of 1993. Type a command and press Enter, or tap one."
_OFFERED = {
    **{name: PROGRAM_SUMMARIES[name] for name in ("PATIENCE", "ABROAD")},
    **{name: COMMANDS[name].summary for name in ("DIR", "HELP")},
}
_OFFERS = {f"    {name:<12}{summary}": name for name, summary in _OFFERED.items()}
_BANNER = (WELCOME, "", *(row for offer in _OFFERS for row in (offer, "", "")))[:-1]
_PAUSE = "Press any key to continue, or Esc to stop . . ."
_ANSWERS = {"Y": "Yes", "N": "No"}
_ANSWER_WIDTH = 11
_KEPT_LINES = 100
_GREY, _BRIGHT = attribute(Colour.LIGHT_GREY, Colour.BLACK), attribute(Colour.YELLOW, Colour.BLACK)


class Console:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.size = WIDE
        self.is_by_keys = False
        """The last input was a key. Otherwise a question gets buttons, for a mouse or a finger."""
        self._line = CommandLine(shell.completions)
        self._printed = deque(_BANNER, _KEPT_LINES)
        self._outputs: deque[Output] = deque()
        """The output of each command that is under way.

        The first is being printed, and the others wait their turn.
        """
        self._unprinted: deque[str] = deque()
        self._room = self._page
        self._is_silenced = False
        """Esc hides the rest of a command's output.

        The command still runs to its end, so that it never does half its work.
        """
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
            self._room, self._is_silenced = self._page, key == "Esc"
            if self._is_silenced:
                self._unprinted.clear()
            self._go_on()
        elif self._question:
            self._answer(self._question, "N" if key == "Esc" else key.upper())
        elif key == "Enter":
            self._printed += self._last_rows()
            self.run(self._shell.run_line(self._line.take()))
        else:
            self._line.press(key)

    def paste(self, text: str) -> None:
        """Take the text's first line, and never the Enter after it."""
        if not self._outputs:
            for character in next(iter(text.strip().splitlines()), "")[: COLUMNS * ROWS]:
                self._line.press(character)

    def tap(self, column: int, row: int) -> None:
        """A tap ends a pause, answers a question, or runs the command that is offered in or beside its row.

        If the offered commands have scrolled away, it prints them again.
        """
        rows, row = self._rows_in_view(), row - self._top
        near = {line for _, line in rows[max(0, row - 1) : max(0, row + 2)]}
        if self._unprinted:
            self.press(" ")
        elif self._question:
            index, within = divmod(column, _ANSWER_WIDTH)
            if 0 < len(rows) - row <= len(self._buttons()) and within < _ANSWER_WIDTH - 2:
                self.press(self._question.answers[index : index + 1])
        elif command := next((_OFFERS[line] for line in near if line in _OFFERS), None):
            for key in ("Esc", *command, "Enter"):
                self.press(key)
        elif row < len(rows) - 2 and not any(line in _OFFERS for _, line in rows):
            self._printed.extend(_BANNER)

    def run(self, output: Output) -> None:
        """If another command's output is paused, the rest of that is skipped."""
        if self._unprinted:
            self.press("Esc")
        self._outputs.append(output)
        if len(self._outputs) == 1:
            self._room = self._page
            self._go_on()

    def break_off(self) -> None:
        """Drop whatever waits for a key."""
        self._outputs, self._unprinted, self._question = deque(), deque(), None

    def frame(self, top: int = 0) -> Buffer:
        """The rows above `top` are out of sight."""
        self._top, columns = top, self.size.columns
        buffer, rows = Buffer(size=self.size), self._rows_in_view()
        for y, (row, line) in enumerate(rows, top):
            buffer.write(0, y, row, _GREY)
            if (command := _OFFERS.get(line)) and row.lstrip().startswith(command):
                buffer.write(row.index(command), y, command, _BRIGHT)
        last = len(rows) - 1 - len(self._buttons())
        behind = 0 if self._outputs else len(self._line.text) - self._line.cursor
        y, x = divmod((top + last) * columns + len(rows[last][0]) - behind, columns)
        buffer.cursor = x, y
        return buffer

    @property
    def _page(self) -> int:
        """A page leaves room for its command and the pause, even in a terminal that lacks the top row."""
        return self.size.rows - 2 - len(_wrapped(_PAUSE, self.size.columns))

    def _answer(self, question: Question, key: str) -> None:
        if key in tuple(question.answers):
            self._printed += self._last_rows()
            self._printed[-1] += key
            question.answer, self._question, self._room = key, None, self._page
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
                    line = printable(item.replace("\xa0", " "))
                    self._unprinted += _wrapped(line, self.size.columns)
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
                    if not self._printed or self._printed[-1] not in ("", self._shell.prompt):
                        self._printed.append("")

    def _last_rows(self) -> list[str]:
        """Return the pause, the question or the line that is being typed."""
        columns = self.size.columns
        if self._unprinted:
            return _wrapped(_PAUSE, columns - 1)
        if self._question:
            return textwrap.wrap(printable(str(self._question)), columns - 2)
        line = self._shell.prompt + self._line.text
        return [line[at : at + columns] for at in range(0, len(line) + 1, columns)]

    def _buttons(self) -> list[str]:
        if self.is_by_keys or self._unprinted or not self._question:
            return []
        words = [_ANSWERS.get(answer, answer).center(_ANSWER_WIDTH - 4) for answer in self._question.answers]
        edge = "─" * len(words[0])
        return [
            f"┌{edge}┐  " * len(words),
            "".join(f"│{word}│  " for word in words),
            f"└{edge}┘  " * len(words),
        ]

    def _rows_in_view(self) -> list[tuple[str, str]]:
        """Each row comes with the printed line that it is part of."""
        rows = [(row, line) for line in self._printed for row in _wrapped(line, self.size.columns)]
        rows += [(row, "") for row in self._last_rows() + self._buttons()]
        return rows[self._top - self.size.rows :]


def _wrapped(line: str, width: int) -> list[str]:
    """Wrap a line.

    If it has a name and an explanation with a gap between them, they keep their two columns.
    """
    if width < COLUMNS - 1 and (named := re.fullmatch(r" *([A-Z]{1,9}) {2,}((?:\S+ )*\S+)", line)):
        indent = " " * 10
        return textwrap.wrap(named[2], width, initial_indent=named[1].ljust(10), subsequent_indent=indent)
    if len(line) <= width:
        return [line]
    return textwrap.wrap(line, width, subsequent_indent=line[: len(line) - len(line.lstrip())][:4]) or [""]
