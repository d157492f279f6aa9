"""What a task prints, and the questions that it asks on the way."""

from collections.abc import Iterator

_WORDS = {"YES": "Y", "NO": "N"}


class Question:
    """The front end that prints a question sets its `answer` before it takes the report's next item."""

    def __init__(self, text: str, answers: str = "YN", otherwise: str = "N") -> None:
        """The answer stays `otherwise` if none is given."""
        self.text, self.answers, self.answer = text, answers, otherwise

    def __str__(self) -> str:
        """DOS puts the answers before the question mark."""
        return f"{self.text.removesuffix('?')} ({'/'.join(self.answers)})?"

    def takes(self, line: str) -> bool:
        """Take a typed line as the answer, and return whether it is one."""
        word = line.strip().rstrip(".!").upper()
        if is_answer := (letter := _WORDS.get(word, word)) in tuple(self.answers):
            self.answer = letter
        return is_answer


Report = Iterator[str | Question]
