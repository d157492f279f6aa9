"""Lines in and lines out. It never blocks, so a pipe and a web page can both drive it."""

import unicodedata
from collections.abc import Callable, Generator, Iterable, Mapping
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from programs.plain.speech import spoken
from programs.play.wording import listed

LONGEST_LINE = 20_000
Value = TypeVar("Value")


class Wait(Enum):
    FOR_LINE = auto()
    FOR_SOLVER = auto()


Dialogue = Generator[Wait, None, Value]


class Exit(Exception):
    """The player has asked to leave the program."""


class TypedLine(NamedTuple):
    word: str
    """The first word, in lower case."""
    rest: str
    """The other words, in lower case and evenly spaced."""
    as_typed: str = ""

    def __str__(self) -> str:
        return f"{self.word} {self.rest}".strip()


class Voice:
    """A dialogue's side of the conversation."""

    def __init__(self) -> None:
        self.said: list[str] = []
        self.heard: str | None = None
        """A line that no dialogue has taken yet."""
        self.last_answer: list[str] = []

    def say(self, *sentences: str) -> None:
        """Say the sentences as one line."""
        if line := " ".join(map(spoken, filter(None, sentences))):
            self.said.append(line)

    def say_lines(self, lines: Iterable[str]) -> None:
        for line in lines:
            self.say(line)

    def line(self) -> Dialogue[TypedLine]:
        """Wait for a line. The words that mean the same everywhere are dealt with here."""
        while True:
            while self.heard is None:
                yield Wait.FOR_LINE
            typed, self.heard = self.heard, None
            word, _, rest = " ".join(unicodedata.normalize("NFKC", typed).lower().split()).partition(" ")
            line = TypedLine(word.rstrip(".!,"), rest.rstrip(".!"), typed)
            if line.word == "exit":
                raise Exit
            if line.word not in ("again", "repeat"):
                return line
            self.said += self.last_answer

    def choose(self, answers: Mapping[str, str], unlisted: tuple[str, ...] = ()) -> Dialogue[str]:
        """Wait for one of `answers`, each of which stands for a choice, or for a word that is `unlisted`."""
        while (word := (yield from self.line()).word) not in (*answers, *unlisted):
            self.say(f"Say {listed(dict.fromkeys(answers.values()), 'or')}")
        return answers.get(word, word)

    def wait_for_solver(self) -> Dialogue[bool]:
        """Return False if the player has spoken instead."""
        if self.heard is None:
            yield Wait.FOR_SOLVER
        return self.heard is None

    def puzzled_by(self, line: TypedLine) -> None:
        self.say(f'"{str(line)[:30]}" is no command here', "Say help for the list")


class Conversation:
    """Each method returns the lines that are to be said."""

    def __init__(self, dialogue: Callable[[Voice], Dialogue[None]], leave: Callable[[], object]) -> None:
        self._voice, self._leave = Voice(), leave
        self._dialogue = dialogue(self._voice)
        self.waits: Wait | None = Wait.FOR_SOLVER
        """This is None once the conversation is over.

        At the start, and while it waits for the solver, call `go_on`.
        """

    def hear(self, line: str) -> list[str]:
        if len(line) > LONGEST_LINE:
            return [f"That line is longer than {LONGEST_LINE} characters, and was left out."]
        self._voice.heard = line.strip("\ufeff\x1a\r\n\t ")
        return self.go_on()

    def go_on(self) -> list[str]:
        try:
            self.waits = next(self._dialogue, None)
        except Exit:
            self.close()
        said, self._voice.said = self._voice.said, []
        self._voice.last_answer = said or self._voice.last_answer
        return said

    def close(self) -> None:
        """An unfinished game stays saved."""
        self.waits = None
        self._dialogue.close()
        self._leave()
