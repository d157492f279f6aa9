from random import Random

import pytest

from programs.cards.deal import LEVELS, Chosen, numbered_deal
from programs.cards.game import Options
from programs.files.store.folder import MemoryFolder
from programs.games.menus import GAMES
from programs.solver.winnable import daily_deals, deals_by_level
from tests.plain.listener import Listener
from tests.player import Player, run
from tests.records import add_games
from tests.tools.players import CASUAL, showing

FEWER = {"eliminate": ["easy", "hard"], "florentine": ["easy"], "weddings": ["hard"]}
EASY_GOLF = deals_by_level(GAMES["golf"]())[Chosen.EASY]


@pytest.mark.parametrize("name", GAMES)
def test_each_level_has_200_deals_of_its_own(name):
    for rows in (4, 5)[: 1 + GAMES[name].offers_rows]:
        levels = deals_by_level(GAMES[name](Options(rows=rows)))
        assert list(levels) == FEWER.get(name, list(LEVELS))
        assert min(map(len, levels.values())) >= 200
        lists = (*levels.values(), daily_deals(GAMES[name](Options(rows=rows))))
        assert len(set().union(*lists)) == sum(map(len, lists))


@pytest.mark.parametrize("name", ["eliminate", "sir-tommy", "stacker"])
def test_a_casual_player_with_other_seeds_wins_more_easy_deals_than_hard_ones(name):
    game = GAMES[name]()

    def wins(level):
        dealt = (game.deal(numbered_deal(number).deck) for number in deals_by_level(game)[level][:20])
        return sum(
            showing(game, position, CASUAL, Random(f"test {n}")).won for n, position in enumerate(dealt)
        )

    assert wins(Chosen.EASY) > wins(Chosen.HARD) + 3


def test_the_level_shows_at_the_table_and_stays_with_the_run_and_the_game():
    player = Player("golf", None, "--level", "Easy")
    for keys in ("", "H <F10>Y", "H <F9>Y"):
        assert player.type(keys).round.deal.number in EASY_GOLF
        assert ", easy" in player.lines[0]
    player.type("H")
    later = Player("golf", folder=player.folder).type("R")
    assert ", easy" in later.lines[0]
    assert ", easy" not in later.type("<F10>Y").lines[0]


def test_no_deal_comes_again_until_all_have_been_had():
    folder = MemoryFolder()
    add_games(folder, "golf", [(deal, {}) for deal in EASY_GOLF[4:]])
    dealt = [
        Player("golf", None, "--level", "easy", folder=folder).type("H").round.deal.number for _ in range(2)
    ]
    player = Player("golf", None, "--level", "easy", folder=folder)
    dealt += [player.round.deal.number, player.type("<F10>").round.deal.number]
    assert sorted(dealt) == EASY_GOLF[:4]
    assert player.type("<F10>").round.deal.number in EASY_GOLF


def test_the_option_lasts_and_a_game_that_lacks_the_level_gets_its_nearest():
    player = Player("florentine", 1).type("<Tab>YYY")
    assert "[hard]" in player.text
    assert ", easy" in player.type("G").lines[0]
    assert ", hard" in Player("sir-tommy", folder=player.folder).lines[0]
    assert ", hard" not in Player("sir-tommy", folder=player.type("<Tab>O").folder).lines[0]


def test_words_choose_a_level():
    assert ", medium." in Listener("golf", 1).say("level medium", "new")


def test_the_flag_refuses_a_level_that_the_game_lacks():
    done = run("PATIENCE", "eliminate", "--level", "medium", "--dump", "text")
    assert (done.returncode, done.stderr) == (2, "PATIENCE: Eliminate has only easy and hard deals\n")
