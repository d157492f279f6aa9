"""The site's machine with no browser: the test plays the part of the workers."""

from programs.site.machine import Machine
from programs.site.solver import answer_pickled
from vga import Buffer, Size, parse_keys

ADDRESS = "https://example.org/games/"


class Tab:
    def __init__(self, fragment="", files=None):
        self.time = 0.0
        self.files = {} if files is None else files
        self.received = []
        self._requests = {}
        self.other_tabs_flags = []
        self._machine = Machine(ADDRESS, lambda: self.time)
        self.send(kind="link", fragment=fragment)

    def step(self, *messages):
        self._machine.load(self.files.items())
        self.outcome = self._machine.step(messages, self.other_tabs_flags)
        for name, data in self.outcome["changes"]:
            self.files.pop(name) if data is None else self.files.update({name: data})
        self.received += self.outcome["messages"]
        for message in self.outcome["messages"]:
            if message["kind"] == "request":
                self._requests[message["job"]] = message["data"]
            elif message["kind"] == "stop":
                self._requests.pop(message["job"], None)
        return self

    def send(self, **message):
        return self.step(message)

    def type(self, keys):
        return self.step(*({"kind": "key", "name": key.name, "place": ""} for key in parse_keys(keys)))

    def enter(self, line):
        return self.send(kind="paste", text=line).type("<Enter>")

    def tap(self, cell):
        self.time += 1
        for action in ("PRESS", "RELEASE"):
            self.send(kind="mouse", action=action, cell=cell, button="LEFT", isFinger=True)
        return self

    def let_solver_answer(self):
        while self._requests:
            job, data = self._requests.popitem()
            self.send(kind="answer", job=job, data=answer_pickled(data, lambda: True))
        return self

    def last(self, kind):
        return next(message for message in reversed(self.received) if message["kind"] == kind)

    @property
    def way(self):
        return [(place["fragment"], place["role"].count("dialog")) for place in self.last("way")["locations"]]

    @property
    def frame(self):
        return Buffer(self.last("frame")["cells"], Size(*self.last("frame")["size"]))

    @property
    def text(self):
        return "\n".join(self.frame.lines())

    @property
    def said(self):
        return "\n".join(self.last("said")["lines"])
