"""--judge: the review as JSON."""

import json
from argparse import Namespace

from programs.files.store.disk import FileError
from programs.files.store.folder import MemoryFolder
from programs.play.coach.judged_game import JudgedGame
from programs.play.host import Host
from programs.play.profile import Profile
from programs.play.program import Program
from programs.tasks.arguments import game_asked_for, start_of


def print_judgement(program: Program, arguments: Namespace) -> None:
    deal, game = start_of(arguments).deal, game_asked_for(arguments)
    assert deal, "--replay needs one"
    judged = JudgedGame(Profile(program, MemoryFolder(), Host()), game, deal, arguments.replay)
    judged.judge(then_compare=False)
    list(judged.poll())
    if not judged.is_judged:
        raise FileError(f"The choices of this game of {game.title} can't be judged")
    plays = [
        {
            "keys": str(move),
            "chance": after.chance,
            "score": after.score,
            "luck": round(after.chance - chosen.chance, 4),
            "mark": mark and mark.severity,
            **({"better": str(mark.better[0])} if mark else {}),
        }
        for move, (chosen, after, mark) in zip(judged.plays, judged.judgements, strict=True)
    ]
    print(json.dumps({**judged.outlooks[0]._asdict(), "plays": plays}))
