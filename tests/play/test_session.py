"""The middle layer on its own, with no screen."""

import pickle

import pytest

from programs.cards.deal import numbered_deal
from programs.cards.game import Move
from programs.cards.sight import cards_in_sight
from programs.files.store.folder import MemoryFolder
from programs.games.menus import GAMES
from programs.play.dealer import Dealer
from programs.play.messages import Action, Asked, Changed, Ended, Hinted, Name, NameWanted, Refused
from programs.play.profile import Profile
from programs.solver.running.runners import AtOnce
from tests.player import WINS, Player, cards, program_of


def session_of(name, deal, runner=AtOnce):
    dealer = Dealer(Profile(program_of(name).name, 1, MemoryFolder(), runner))
    dealer.first_deal = numbered_deal(deal)
    return dealer.choose(GAMES[name]).outcome


def test_a_game_goes_from_its_deal_to_its_entry_by_commands_and_events():
    session = session_of("golf", 2)
    events = [event for key in WINS["golf"]["keys"].replace(" ", "") for event in session.command(key)]
    assert {type(event) for event in events[:-1]} == {Changed, Refused}
    assert events[-1] == NameWanted("", 20)
    (ended,) = session.command(Name("Ann"))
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

    session = session_of("golf", 2, Worker)
    (question,) = session.command(Action.HINT)
    assert isinstance(question, Asked)
    assert (session.command(question.on_yes), session.poll(), session.thinking) == ([], [], True)
    Worker.ready = True
    assert (session.poll()[0], session.thinking) == (Hinted(Move("H")), False)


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


@pytest.mark.parametrize("name", GAMES)
def test_finish_is_the_same_however_the_unseen_cards_lie(name):
    words = WINS[name]["keys"].split()
    for cut in range(max(0, len(words) - 12), len(words), 3):
        players = [Player(name, WINS[name]["deal"]).type("".join(words[:cut]) + "<Esc>") for _ in range(2)]
        playing = players[1].round
        unseen = [card.up for pile in playing.position.piles.values() for card in pile]
        unseen = [card for card in unseen if card not in playing.seen]
        swap = dict(zip(unseen, unseen[::-1], strict=True))
        swap |= {card.down: other.down for card, other in swap.items()}
        piles = playing.position.piles
        playing.position = playing.position.changed(
            {n: tuple(swap.get(c, c) for c in piles[n]) for n in piles}
        )
        assert len({player.type("<F5>").round.won for player in players}) == 1
