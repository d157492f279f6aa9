"""The advisers' fitted weights, which `python -m tests.tools.tune` writes to weights.json."""

import json
from functools import cache
from pathlib import Path

WEIGHTS_FILE = Path(__file__).with_name("weights.json")


class Weights(dict[str, float]):
    """Weights by their names. They are never changed, so a table that is made from them can be cached."""

    def __hash__(self) -> int:  # type: ignore[override]
        return id(self)


@cache
def weights_of(game: str) -> Weights:
    return Weights(json.loads(WEIGHTS_FILE.read_bytes())[game])
