"""What the review says of games of Klondike, read against the cards."""

import re
from functools import cache
from itertools import pairwise

import pytest

from programs.games.menus import GAMES
from programs.play.coach.reasons import within_reach
from programs.play.daily_deals import daily_deal
from programs.play.days import today
from programs.records.reviews import Habit
from programs.solver.advice.adviser import play_fairly
from programs.solver.coach.endgame import finishing_line
from programs.solver.search.budget import Budget
from programs.solver.solvability import solve
from tests.plain.listener import Listener
from tests.player import Player
from tests.tools.gallery import HASTY_KLONDIKE
from vga import NARROW


@cache
def _reviewed():
    return Player("klondike", 8).type(HASTY_KLONDIKE + "QQY<Esc><F3>MY")


@pytest.fixture
def hasty():
    """The review is slow to judge, so the tests share it."""
    player = _reviewed()
    if player.review is None or player.sitting.top is not player.review:
        player.type("<Esc>")
    return player.type("<Home>G")


def words(player):
    return " ".join(" ".join(player.review.summary()).split())


def test_the_summary_adds_up_and_names_the_habit(hasty):
    account = r"was (\d+)% at the deal. Luck (took|added) (\d+) points, and your choices cost (\d+), so it"
    account += " ended at 0%"
    first, verb, luck, cost = re.search(account, words(hasty)).groups()
    assert int(first) + int(luck) * (1 if verb == "added" else -1) - int(cost) == 0
    assert int(cost) == round(100 * sum(each.cost.chance for each in hasty.review.judged.judgements))
    assert re.search(r"Drawing from the Hand too soon cost you \d+ points, in \d choices", words(hasty))
    assert len(re.findall(r"Step \d+, ", words(hasty))) == 3
    assert all(word in hasty.text for word in words(hasty).split())


def test_luck_comes_only_with_a_new_card(hasty):
    judged = hasty.review.judged
    is_lucky = [one.chosen != following.before for one, following in pairwise(judged.judgements)]
    is_new = [before != after for before, after in pairwise(judged.seen)]
    assert any(is_lucky)
    assert all(new for lucky, new in zip(is_lucky, is_new, strict=True) if lucky)


def test_the_reason_names_the_card_that_no_longer_comes_to_the_top(hasty):
    review = hasty.type("M").review
    assert "Taking the 2♣ shifted the Hand, so the K♥ no longer comes to the top." in " ".join(review.note)
    before, after = (map(str, within_reach(review.game, at)) for at in review.judged.positions[38:40])
    assert (review.index, "K♥" in before, "K♥" in after) == (38, True, False)
    assert "Taking" not in hasty.type("W").text


def test_any_step_can_be_compared(hasty):
    assert "Advice plays the same." in hasty.type("W").text
    assert "Step 8" in hasty.type("<Right>" * 7 + "W").text
    assert "Advice: " in hasty.text


def test_one_key_plays_the_better_line_out_and_shows_no_card_that_was_not_seen(hasty, monkeypatch):
    monkeypatch.setattr(hasty.type("M").app, "animates", True)
    review = hasty.type("B").review
    assert (review.tally.position, "4♣ to pile 2" in hasty.status) == (review.judged.positions[38], True)
    for _ in range(40):
        hasty.wait(1)
    shown = {card for pile in review.tally.position.piles.values() for card in pile if card.face_up}
    assert "that turns up a new card" in hasty.status
    assert shown <= review.judged.seen[38]
    assert hasty.type("<Right>").review.tally.position == review.judged.positions[39]


def test_the_review_offers_the_lesson_on_the_hand_and_comes_back(hasty):
    assert "Lesson" in hasty.lines[-1]
    assert hasty.type("L").sitting.top.number == 2
    assert "REVIEW" in hasty.type("<Esc>").text


def test_the_statistics_name_the_costliest_habit(hasty):
    choices = hasty.sitting._profile.journal.details((), GAMES["klondike"]).choices
    assert choices.costliest_habit is Habit.DRAWING
    assert choices.habit_cost == round(hasty.review.judged.summary.habits[Habit.DRAWING], 1)


def test_a_player_who_moves_no_card_gets_no_praise_and_hears_what_was_left():
    player = Player("klondike", 9, "--replay", "N" * 27, size=NARROW)
    assert "chose well" not in words(player)
    assert "Still to play: A♣ to the Foundation" in words(player)
    assert all(word in player.text for word in words(player).split())


def test_the_plays_that_finish_would_make_are_no_choices():
    game, deal = GAMES["klondike"](), Player("klondike", 1).round.deal
    won, line = play_fairly(game, game.deal(deal.deck), Budget(60))
    judged = Player("klondike", 1, "--replay", "".join(map(str, line))).review.judged
    routine = next(n for n, at in enumerate(judged.positions) if finishing_line(game, at, judged.seen[n]))
    assert won
    assert 5 < judged.summary.choices <= sum(move.source != "N" for move in line[:routine])


def test_hindsight_finds_the_last_step_with_a_win_and_shows_it():
    player = Player("golf", 2, "--replay", "H" * 8).type("HY")
    review, last = player.review, player.review.hindsight.last
    outcomes = [solve(review.game, at, Budget(60)).outcome for at in review.judged.positions[last : last + 2]]
    assert outcomes == ["winnable", "lost"]
    assert (f"until step {last + 1} was played" in words(player), "═ winnable" in player.text) == (True, True)
    player.type("H")
    for _ in range(90):
        player.wait(1)
    assert (review.game.is_won(review.tally.position), "that wins" in player.status) == (True, True)


def test_advice_says_why_it_looks_through_the_hand_first():
    assert "Looking first is free" in " ".join(Player("klondike", 840).type("NN/Y").text.split())


@pytest.mark.parametrize("keys", ["/", "QY<Esc><F3>W", "QY<Esc><F3>B", "QY<Esc><F3>H", "QY<Esc><F3>P"])
def test_help_with_todays_deal_asks_first_and_names_the_run(keys):
    player = Player("golf", daily_deal(GAMES["golf"](), today()).number).type("HH" + keys)
    assert "your run of days" in " ".join(player.text.split())
    assert not player.type("N").sitting._profile.journal.help_with(player.round.game, player.round.deal)


def test_words_compare_and_say_the_better_line_and_the_hindsight():
    listener = Listener("golf", 2, "--replay", "H" * 8)
    assert "Go on?" in listener.say("mistake")
    assert "Better: " in listener.say("yes")
    assert "Better: " in listener.say("why")
    assert listener.say("better").startswith("The better line: ")
    assert "Say hindsight again" in listener.say("hindsight")
    assert listener.say("hindsight").startswith("Hindsight: ")


def test_practice_gives_the_figures_that_the_review_gives():
    player = Player("klondike", 1).type("5F N H6 HF QQY<Esc> Q <F3>Y<F2>")
    in_practice = player.puzzle.lines[-1]
    assert in_practice == player.type("<Esc><F8>G<Enter>M").review.note[-1]


def test_the_moves_that_were_still_to_play_can_be_played_one_after_another():
    review = Player("golf", 2, "--replay", "H3H2H6" + "H" * 14).review
    game, position = review.game, review.judged.whole.position
    for said in review.summary()[-1].partition("Still to play: ")[2].rstrip(".").split(", then "):
        (position,) = (
            after for move, after in game.legal_moves(position) if game.describe(position, move) == said
        )
    assert game.score(position) < game.score(review.judged.whole.position)
