"""The line that is being typed, with the lines before it."""

from collections.abc import Callable

_LONGEST = 1000


class CommandLine:
    def __init__(self, completions: Callable[[str, str], list[str]]) -> None:
        self.text, self.cursor = "", 0
        self._completions = completions
        self._history: list[str] = []
        self._recalled = 0
        self._next_completions: list[str] = []
        """The text that each further Tab will put before the cursor."""

    def take(self) -> str:
        line = self.text
        if line.strip() and self._history[-1:] != [line]:
            self._history.append(line)
        self._recalled = len(self._history)
        self._set("", "")
        return line

    def press(self, key: str) -> None:
        before, after = self.text[: self.cursor], self.text[self.cursor :]
        if key != "Tab":
            self._next_completions = []
        match key:
            case "Tab":
                self._complete(before, after)
            case "Up" | "Down" | "F3":
                step = 1 if key == "Down" else -1
                self._recalled = max(0, min(self._recalled + step, len(self._history)))
                self._set([*self._history, ""][self._recalled], "")
            case "Left" | "Right" | "Home" | "End":
                places = {"Left": self.cursor - 1, "Right": self.cursor + 1, "Home": 0, "End": len(self.text)}
                self.cursor = max(0, min(places[key], len(self.text)))
            case "Backspace":
                self._set(before[:-1], after)
            case "Delete":
                self._set(before, after[1:])
            case "Esc":
                self._set("", "")
            case _ if len(key) == 1 and key.isprintable() and len(self.text) < _LONGEST:
                self._set(before + key, after)

    def _set(self, before: str, after: str) -> None:
        self.text, self.cursor = before + after, len(before)

    def _complete(self, before: str, after: str) -> None:
        if not self._next_completions:
            head, space, word = before.rpartition(" ")
            self._next_completions = [head + space + name for name in self._completions(head, word)]
        if ring := self._next_completions:
            self._set(ring[0], after)
            ring.append(ring.pop(0))
