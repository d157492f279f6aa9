"""How long a won game takes to hear: `python -m tests.tools.speaking_time klondike 1`. Needs espeak-ng."""

import subprocess
import sys
import tempfile
import wave

from programs.cards.deal import numbered_deal
from programs.games.menus import GAMES
from programs.solver.search.budget import Budget
from programs.solver.solvability import solve
from tests.plain.listener import Listener

WORDS_A_MINUTE = (175, 350)  # espeak-ng's own pace, and that of a practised listener


def seconds_to_say(text, pace):
    with tempfile.NamedTemporaryFile(suffix=".wav") as file:
        subprocess.run(["espeak-ng", "-s", str(pace), "-w", file.name], input=text.encode(), check=True)
        with wave.open(file.name) as sound:
            return sound.getnframes() / sound.getframerate()


if __name__ == "__main__":
    game, number = GAMES[sys.argv[1]](), int(sys.argv[2])
    line = solve(game, game.deal(numbered_deal(number).deck), Budget(10)).line
    listener = Listener(game.name, number)
    said = "\n".join([listener.opening, *(listener.say(str(move)) for move in line)])
    assert listener.round.won
    for pace in WORDS_A_MINUTE:
        whole, opening = (seconds_to_say(text, pace) for text in (said, listener.opening))
        print(f"{len(line)} plays at {pace} words a minute: {whole:.0f} s, of which the deal {opening:.0f} s")
