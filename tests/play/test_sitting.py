"""The middle layer on its own, with no screen."""

import pickle

import pytest

from programs.cards.deal import numbered_deal
from programs.cards.game import Move
from programs.cards.sight import cards_in_sight
from programs.files.store.folder import MemoryFolder
from programs.games.menus import GAMES
from programs.play.activities.activity import View
from programs.play.commands import (
    Action,
    Click,
    Go,
    GoTo,
    Name,
    OfferAnswer,
    OpenLesson,
    OpenReview,
    PutBack,
    Start,
)
from programs.play.events import Asked, Changed, Ended, Hinted, NameWanted, Refused, Told
from programs.play.host import Host
from programs.play.sitting import Sitting
from programs.solver.running.runners import AtOnce
from tests.player import WINS, Player, cards, program_of


def sitting_at(name, deal, runner=AtOnce):
    sitting = Sitting(program_of(name), MemoryFolder(), Host(runner))
    sitting.command(Start(GAMES[name], numbered_deal(deal)))
    return sitting


def test_messages_are_equal_only_if_they_are_of_one_kind_and_none_is_false():
    assert Told("x") == Told(message="x") != Refused("x")
    assert Told("x") != Told("y")
    assert PutBack()


@pytest.mark.parametrize(
    "make", [lambda: GoTo(1, 2), Told, lambda: Told(mesage=""), lambda: GoTo(1, plays=2)]
)
def test_a_message_with_wrong_arguments_raises(make):
    with pytest.raises(TypeError):
        make()


@pytest.mark.parametrize("command", ["H", Click("H", None), Action.UNDO, Action.GIVE_UP, OfferAnswer.RESUME])
@pytest.mark.parametrize(
    "opening", [OpenLesson(GAMES["nestor"]), OpenReview(GAMES["golf"](), numbered_deal(1), "HH")]
)
def test_a_command_under_another_activity_leaves_the_game_alone(opening, command):
    sitting = sitting_at("golf", 2)
    for each in ("H", opening):
        sitting.command(each)
    game, activities = sitting.game.round.history, sitting.activities
    assert len(activities) == 3
    assert sitting.command(command)
    assert (sitting.game.round.history, sitting.activities) == (game, activities)


def test_an_activity_refuses_what_is_not_its_own():
    sitting = sitting_at("golf", 2)
    assert sitting.command(GoTo(1)) == [Told("That does nothing in a game")]
    sitting.command(Go.TO_MENU)
    assert sitting.command("H") == [Told("That does nothing in the menu")]


def test_the_clock_runs_only_while_the_game_is_on_top_and_in_view():
    time = [0]
    sitting = Sitting(program_of("golf"), MemoryFolder(), Host(now=lambda: time[0]))
    sitting.command(Start(GAMES["golf"], numbered_deal(2)))
    seconds = []
    for command, view in (
        ("H", View.CLEAR),
        ("Esc", View.COVERED),
        ("Esc", View.HIDDEN),
        ("Esc", View.CLEAR),
        (OpenLesson(GAMES["golf"]), View.CLEAR),
        (Go.BACK, View.CLEAR),
    ):
        sitting.command(command)
        sitting.tick(view)
        time[0] += 1
        seconds.append(sitting.game.tally.seconds)
    assert seconds == [1, 2, 2, 3, 3, 4]


def test_a_game_goes_from_its_deal_to_its_entry_by_commands_and_events():
    sitting = sitting_at("golf", 2)
    events = [event for key in WINS["golf"]["keys"].replace(" ", "") for event in sitting.command(key)]
    assert {type(event) for event in events[:-1]} == {Changed, Refused}
    assert events[-1] == NameWanted("", 20)
    (ended,) = sitting.command(Name("Ann"))
    assert (type(ended), ended.table[ended.place].name, ended.table[0].moves) == (Ended, "Ann", 35)


def test_a_request_and_its_answer_can_go_to_a_worker_and_come_back_later():
    class Worker:
        ready = False

        def __init__(self, request):
            self.sent = pickle.dumps(request)

        def answer(self):
            return (
                pickle.loads(pickle.dumps(AtOnce(pickle.loads(self.sent)).answer())) if self.ready else None
            )

    sitting = sitting_at("golf", 2, Worker)
    (question,) = sitting.command(Action.HINT)
    assert isinstance(question, Asked)
    assert (sitting.command(question.on_yes), sitting.tick(), sitting.game.thinking) == ([], [], True)
    Worker.ready = True
    assert (sitting.tick()[0], sitting.game.thinking) == (Hinted(Move("H")), False)


def test_the_player_has_seen_all_three_turned_cards_and_those_that_were_undone():
    player = Player.at("klondike", {"1": "2c AS", "Hand": "9d 8d 7d 6d"}).type("N 1F U")
    assert player.round.seen == set(cards("AS 2C 6D 7D 8D"))
    assert cards_in_sight(player.round.game, player.round.position) == set(cards("AS 8D"))


def test_the_buried_cards_of_canfields_talon_are_not_seen():
    playing = Player("canfield", 1).round
    assert playing.seen == set(playing.deal.deck[12:18])


@pytest.mark.parametrize("name", GAMES)
def test_each_pile_has_a_name_of_its_own_in_words(name):
    game = GAMES[name]()
    names = [game.pile_name(pile) for pile in game.deal(numbered_deal(1).deck).piles]
    assert len(set(names)) == len(names)
    assert not {"pile Hand", "pile H", "pile T", "pile F1", "pile 1.1", "pile Waste"} & set(names)
