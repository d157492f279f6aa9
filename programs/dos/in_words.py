"""The prompt in words, and the program that it is running. It is driven as a Conversation is."""

from collections import deque
from collections.abc import Callable

from programs.dos.shell import Launch, Output, Shell, Signal
from programs.files.store.disk import printable
from programs.plain.conversation import LONGEST_LINE, Conversation, Wait
from programs.plain.dialogue import converse
from programs.play.sitting import Sitting
from programs.tasks.report import Question

GREETING = "DOS prompt. Type PATIENCE for ten games, ABROAD for nine, or HELP."
_NO_SETUP = "PATSETUP changes the screen's colors and sounds. In words, start a program and say options."


class InWords:
    """Each method returns the lines that are to be said. Long output does not pause."""

    def __init__(self, shell: Shell, pick_file: Callable[[], object] | None = None) -> None:
        self._shell, self._pick_file = shell, pick_file
        self._conversation: Conversation | None = None
        self.sitting: Sitting | None = None
        self._outputs: deque[Output] = deque()
        self._question: Question | None = None
        self._is_greeting_due, self._has_exited = True, False

    @property
    def waits(self) -> Wait | None:
        if self._conversation:
            return self._conversation.waits
        return None if self._has_exited else Wait.FOR_SOLVER if self._is_greeting_due else Wait.FOR_LINE

    def hear(self, line: str) -> list[str]:
        if self._conversation:
            return self._or_back_at_prompt(self._conversation.hear(line))
        if len(line) > LONGEST_LINE:
            return [f"That line is longer than {LONGEST_LINE} characters, and was left out."]
        line = line.strip("\ufeff\x1a\r\n\t ")
        if not self._question:
            return self.carry_out(self._shell.run_line(line))
        if not self._question.takes(line):
            return [printable(str(self._question))]
        self._question = None
        return self._said()

    def go_on(self) -> list[str]:
        if self._conversation:
            return self._or_back_at_prompt(self._conversation.go_on())
        is_due, self._is_greeting_due = self._is_greeting_due, False
        return [GREETING] if is_due else []

    def carry_out(self, output: Output) -> list[str]:
        self._outputs.append(output)
        return self._said()

    def close(self) -> None:
        """Go back to the prompt. An unfinished game stays saved."""
        if self._conversation:
            self._conversation.close()
        self._conversation, self.sitting, self._is_greeting_due = None, None, True
        self._outputs, self._question = deque(), None

    def _said(self) -> list[str]:
        said = []
        while self._outputs and not self._question:
            match item := next(self._outputs[0], None):
                case str() if item.strip():
                    said.append(printable(item.replace("\xa0", " ")))
                case Question():
                    self._question = item
                    said.append(printable(str(item)))
                case Launch():
                    said += [_NO_SETUP] if item.sets_up else self._start(item)
                case Signal.EXIT:
                    self._has_exited = True
                case None:
                    self._outputs.popleft()
        return said

    def _start(self, launch: Launch) -> list[str]:
        self.sitting, self._is_greeting_due = launch.sitting, False
        self._conversation = converse(self.sitting, launch.start, self._pick_file)
        return self.go_on()

    def _or_back_at_prompt(self, said: list[str]) -> list[str]:
        if self._conversation and not self._conversation.waits:
            self.close()
            return said + self.go_on()
        return said
