"""Lines in and lines out. It never blocks, so a pipe and a web page can both drive it."""

import unicodedata
from collections.abc import Callable, Generator, Mapping
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from programs.plain.speech import listed, spoken

LONGEST_LINE = 20_000
Outcome = TypeVar("Outcome")


class Wait(Enum):
    FOR_LINE = auto()
    FOR_SOLVER = auto()


Dialogue = Generator[Wait, None, Outcome]


class Exit(Exception):
    """The player has asked to leave the program."""


class Order(NamedTuple):
    """A line, in lower case and evenly spaced, cut after its first word."""

    word: str
    rest: str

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
        """Together they make one line."""
        if line := " ".join(map(spoken, filter(None, sentences))):
            self.said.append(line)

    def line(self) -> Dialogue[str]:
        while self.heard is None:
            yield Wait.FOR_LINE
        line, self.heard = self.heard, None
        return line

    def order(self) -> Dialogue[Order]:
        """Deals with the words that mean the same everywhere."""
        while True:
            line = yield from self.line()
            word, _, rest = " ".join(unicodedata.normalize("NFKC", line).lower().split()).partition(" ")
            order = Order(word.rstrip(".!,"), rest.rstrip(".!"))
            if order.word == "exit":
                raise Exit
            if order.word not in ("again", "repeat"):
                return order
            self.said += self.last_answer

    def choose(self, answers: Mapping[str, str]) -> Dialogue[str]:
        """Wait for one of `answers`, each of which stands for a choice."""
        while (word := (yield from self.order()).word) not in answers:
            self.say(f"Say {listed(dict.fromkeys(answers.values()), 'or')}")
        return answers[word]

    def confirm(self, *question: str) -> Dialogue[bool]:
        self.say(*question, "Yes or no?")
        return (yield from self.choose({"yes": "yes", "y": "yes", "no": "no", "n": "no"})) == "yes"

    def wait_for_solver(self) -> Dialogue[bool]:
        """False if the player has spoken instead."""
        if self.heard is None:
            yield Wait.FOR_SOLVER
        return self.heard is None

    def puzzled_by(self, order: Order) -> None:
        self.say(f'"{str(order)[:30]}" is no command here', "Say help for the list")


class Conversation:
    """Each method returns the lines that are to be said."""

    def __init__(self, dialogue: Callable[[Voice], Dialogue[None]], leave: Callable[[], object]) -> None:
        self._voice, self._leave = Voice(), leave
        self._dialogue = dialogue(self._voice)
        self.waits: Wait | None = Wait.FOR_SOLVER
        """None once it is over. While it waits for the solver, and at the start, call `go_on`."""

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
