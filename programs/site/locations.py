"""Where the visitor is, for the browser's history, and the way back there for Forward and reload.

The way from the prompt has a stage for the program, for each activity above its menu, and for each dialog.
Every entry of the history holds all the stages up to its own, so any entry can be opened after a reload.
"""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from programs.cards.deal import Chosen, Deal, numbered_deal
from programs.cards.game import Game, Move, Options
from programs.cards.tally import Tally
from programs.files.saves.card_text import parse_pile, pile_text
from programs.files.saves.format import as_document, from_document
from programs.games.menus import GAMES
from programs.play.activities.activity import Activity
from programs.play.activities.game import GameInPlay
from programs.play.activities.lesson import Lesson
from programs.play.activities.offer import Offer
from programs.play.activities.review import Review
from programs.play.commands import (
    ChooseGame,
    Command,
    OpenLesson,
    OpenReview,
    PlayDaily,
    Practise,
    Resuming,
    ReviewAction,
    ShowResult,
)
from programs.play.daily_deals import day_at_table
from programs.play.links import fragment_of
from programs.play.sitting import Sitting
from programs.play.wording import deal_name
from programs.site.front import Front

PROGRAM, DIALOG = "program", "dialog"
SETUP_LINK = "patsetup"


class Stage(NamedTuple):
    kind: str
    link: str = ""
    """What the address ends in, after the #. If this is empty, the address stays that of the stage below."""
    title: str = ""
    address: str = ""
    """The address of the screen, as `Layer.address` gives it."""
    state: dict[str, Any] = {}  # noqa: RUF012 (no one changes it)

    @property
    def role(self) -> str:
        """A stage keeps its entry in the history while its role stays the same, even from deal to deal."""
        return f"{self.kind} {self.address.partition(' ')[0]}" if self.kind == DIALOG else self.kind


def stages_of(front: Front) -> list[Stage]:
    if not (sitting := front.sitting):
        return []
    program, stages = sitting.program, []
    for activity in sitting.activities:
        own, dialogs = front.addresses_of(activity)
        if activity is not sitting.menu:
            stages.append(_stage_of(activity, sitting)._replace(address=own))
        elif front.only_sets_up:
            stages.append(Stage(PROGRAM, SETUP_LINK, f"System SetUp · {program.title}"))
            dialogs = dialogs[1:]
        else:
            stages.append(Stage(PROGRAM, program.name.lower(), program.title))
        stages += [Stage(DIALOG, address=address) for address in dialogs]
    return stages


def locations_of(stages: list[Stage]) -> Iterator[dict[str, str]]:
    """Yield an entry of the history for each stage, in the form that history.js reads."""
    link = title = ""
    for count, stage in enumerate(stages, 1):
        link, title = stage.link or link, stage.title or title
        role = "/".join(each.role for each in stages[:count])
        yield {"fragment": link, "title": title, "role": role, "stages": json.dumps(stages[:count])}


def parse_stages(text: str) -> list[Stage]:
    return [Stage(*fields) for fields in json.loads(text)]


def command_for(stage: Stage, below: Stage, asks_first: bool) -> Command:
    """Return what opens an activity again. If it `asks_first`, an unfinished game is only offered."""
    state = stage.state
    if stage.kind == "puzzle":
        return ReviewAction.TRY if below.kind == "review" else Practise()
    if stage.kind == "lesson":
        plays = None if state["plays"] is None else tuple(Move(*move) for move in state["plays"])
        return OpenLesson(GAMES[state["game"]], state["number"], plays)
    if ended := state.get("ended"):
        return ShowResult(from_document(ended, GAMES[ended["game"]]), tuple(state["remarks"]))
    game, deal = _deal_from(state)
    if stage.kind == "review":
        return OpenReview(game, deal, state["keys"], state["step"])
    if state.get("day"):
        return PlayDaily(game, state["day"])
    if "chosen" not in state:
        return ChooseGame(type(game))
    return ChooseGame(
        game, deal, Resuming.OFFERED if asks_first else Resuming.UNASKED, Chosen(state["chosen"])
    )


def _stage_of(activity: Activity, sitting: Sitting) -> Stage:
    def title_of(tally: Tally) -> str:
        deal = "" if sitting.preferences.is_1993 else f", {deal_name(tally).lower()}"
        return f"{tally.game.title}{deal} · {sitting.program.title}"

    match activity:
        case Offer(offered=tally):
            return Stage("game", fragment_of(tally.game, tally.deal), title_of(tally), state=_deal_of(tally))
        case GameInPlay(tally=tally, saved_round=saved_round):
            state = _deal_of(tally) | {"chosen": saved_round.chosen, "day": day_at_table(saved_round)}
            if ended := activity.ended:
                state = {"ended": as_document(saved_round.saved._replace(when=0)), "remarks": ended.remarks}
            return Stage("game", fragment_of(tally.game, tally.deal), title_of(tally), state=state)
        case Review(tally=tally, judged=judged):
            has_link = tally.game.options.rules
            link = fragment_of(tally.game, tally.deal, judged.keys) if has_link else ""
            state = _deal_of(tally) | {"keys": judged.keys, "step": activity.index}
            return Stage("review", link, f"Review of {title_of(tally)}", state=state)
        case Lesson(game=game):
            plays = None if activity.is_at_goal else [step.move for step in activity.playing.trail]
            title = f"Lesson in {game.title} · {sitting.program.title}"
            link = f"{game.name}/lesson" + (f"/{activity.number}" if activity.number > 1 else "")
            state = {"game": game.name, "number": activity.number, "plays": plays}
            return Stage("lesson", link, title, state=state)
    return Stage("puzzle")


def _deal_of(tally: Tally) -> dict[str, Any]:
    deal = tally.deal
    return {
        "game": tally.game.name,
        "options": tally.game.options,
        "deal": deal.number or pile_text(deal.deck),
    }


def _deal_from(state: dict[str, Any]) -> tuple[Game, Deal]:
    deal = numbered_deal(state["deal"]) if isinstance(state["deal"], int) else Deal(parse_pile(state["deal"]))
    return GAMES[state["game"]](Options(*state["options"])), deal
