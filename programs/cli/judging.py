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
    plays = [_about_play(judged, index) for index in range(len(judged.plays))]
    print(json.dumps({**judged.judgements[0].before._asdict(), "plays": plays}))


def _about_play(judged: JudgedGame, index: int) -> dict[str, object]:
    judgement, after = judged.judgements[index], judged.judgements[index + 1].before
    about: dict[str, object] = {
        "keys": str(judged.plays[index]),
        "chance": after.chance,
        "score": after.score,
        "luck": round(after.chance - judgement.chosen.chance, 4),
        "cost": judgement.cost.chance,
        "mark": judgement.severity,
    }
    if judgement.severity:
        about |= {"better": str(judgement.advised[0]), "why": judged.reason_at(index).text}
    return about
