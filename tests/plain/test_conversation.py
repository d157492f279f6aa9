"""Everything around the table, in words: menu, resuming, results, help, the solver and the review."""

import os
import re
import time

import pytest

from programs.files.store.folder import MemoryFolder
from programs.games.menus import GAMES
from programs.plain.conversation import LONGEST_LINE
from programs.solver.running.runners import OnThread
from tests.plain.listener import Listener
from tests.player import WINS, Player, run

GOLF = WINS["golf"]


def won_golf(**options):
    listener = Listener("golf", GOLF["deal"], **options)
    return listener, listener.type(GOLF["keys"])


@pytest.mark.parametrize("line", ["klondike", "KLON", " k ", "play Klondike"])
def test_without_a_game_it_asks_which(line):
    listener = Listener("PATIENCE")
    assert listener.opening.startswith("Which game? Accordion, Canfield,")
    assert listener.say(line).startswith("Klondike, deal ")


def test_all_nineteen_games_can_be_reached_from_either_menu():
    listener = Listener("PATIENCE")
    assert "PATIENCE ABROAD.\nSir Tommy, deal" in listener.say("sir tommy")
    assert "PATIENCE 10.\nGolf, deal" in listener.say("menu", "PATIENCE golf")
    assert "Which game? Beleaguered Castle" in listener.say("menu", "more")
    assert "Which game? Accordion" in listener.say("more")


def test_a_game_goes_from_words_to_the_screen_and_back():
    folder = MemoryFolder()
    first = Listener("klondike", 7, folder=folder)
    first.say("21", "exit")
    assert first.conversation.waits is None
    player = Player("klondike", folder=folder).type("R35")
    player.loop.close()
    listener = Listener("PATIENCE", folder=folder)
    assert "Klondike (unfinished)" in listener.opening
    assert "deal 7, score 0, 0 cheats, 2 moves" in listener.say("k")
    assert listener.say("what") == "Say resume, new or discard."
    assert "Pile 5: queen of spades, on king of diamonds" in listener.say("resume")
    assert listener.say("undo").startswith("Undone.")


def test_a_discarded_game_counts_as_lost():
    listener = Listener("klondike", 7)
    assert "Unfinished game" in listener.say("21", "menu", "k", "discard", "no")
    assert listener.say("discard", "y", "statistics").startswith("Klondike: played 1, won 0.")


def test_a_win_takes_a_name_and_shows_in_the_records():
    listener, answer = won_golf()
    assert re.search("You have won. Score .*\nYou have made the Best Scores Table.* Your name\\?$", answer)
    assert listener.say("  Søren Åberg ").startswith("Place 1 for Soren Åberg.")
    assert "1: Soren Åberg, score" in listener.say("scores")
    assert "played 1, won 1, streak 1" in listener.say("statistics")
    listener.say("restart")
    assert "An empty line keeps Soren Åberg." in listener.type(GOLF["keys"])
    assert listener.say("").startswith("Place 2 for Soren Åberg.")
    assert listener.say("quit") == "" and listener.conversation.waits is None


def test_an_entry_can_be_declined():
    assert won_golf()[0].say("No", "scores") == "No scores yet."


def test_a_result_whose_name_never_came_is_asked_for_again():
    folder = MemoryFolder()
    won_golf(folder=folder)[0].conversation.close()
    listener = Listener("golf", folder=folder)
    assert listener.opening.endswith("Your name?")
    assert "played 1, won 1" in listener.say("Ann", "stats")


def test_quitting_asks_first():
    listener = Listener("klondike", 7)
    assert listener.say("21", "quit").endswith("End it now? Yes or no?")
    assert listener.say("n") == "Cancelled."
    assert listener.say("q q", "YES").startswith("Game over.")


def test_help_from_the_solver_has_its_price():
    listener = Listener("klondike", 7)
    assert "stays off the Best Scores Table" in listener.say("21 35 n h2", "hint")
    assert listener.say("y") == "Hint: ace of diamonds to the Foundation (H F), to score 1."
    assert listener.say("again") == "Hint: ace of diamonds to the Foundation (H F), to score 1."
    assert listener.say("advice").startswith("Advice: ")
    assert listener.say("winnable") == "Yes, it can still be won."
    assert listener.say("step").count("ace of diamonds") == 1
    assert "You have won." in listener.say("show me")


def test_a_line_stops_the_solver_and_is_then_obeyed():
    listener = Listener("vegas", 2, runner=OnThread)
    listener.say("winnable", "yes")
    assert listener.thinking
    assert listener.say("look 1") == "Stopped.\nPile 1: queen of diamonds."
    while listener.thinking:
        time.sleep(0.01)
        assert listener.conversation.go_on() == []


def test_finish_is_offered_once_and_plays_the_game_out():
    case = WINS["klondike"]
    listener, offers = Listener("klondike", case["deal"]), 0
    for key in case["keys"].replace(" ", "")[:-2]:
        offers += "Say finish" in listener.say(key)
    assert offers == 1
    assert listener.say("finish").startswith("Finished in 1 play.\nYou have won.")


def test_a_dead_end_is_said_if_that_option_is_on():
    listener = Listener("golf", 1)
    assert listener.say("option 2 on") == "Option 2, say when no move is left: on."
    answer = listener.say("h" * 17)
    while not (move := listener.say("moves")).startswith("No move"):
        answer = listener.say(move[0])
    assert answer.endswith("No move is left.")


def test_other_deals():
    listener = Listener("golf", 1)
    assert listener.say("h", "deal 617").startswith("The other game is kept for later.\nGolf, deal 617.")
    assert listener.say("deal", "0").startswith("A deal is a number from 1 to")
    assert re.match(r"Golf, deal \d+, daily\.", listener.say("today"))


def test_the_clock_stops_while_the_rules_are_read():
    listener = Listener("golf", 1)
    listener.say("h")
    listener.time += 5
    listener.say("rules")
    listener.time += 60
    assert listener.say("score").endswith(", 5 seconds.")


@pytest.mark.parametrize("name", GAMES)
def test_rules_and_help_are_plain(name):
    listener = Listener(name, 1)
    text = "\n".join(listener.say(word) for word in ("rules", "help", "glossary"))
    assert text.startswith("Objective: ") and text.isascii() and "&" not in text


def test_a_lost_game_is_reviewed_from_the_past_games():
    listener = Listener("golf", 2)
    listener.say("hhhhhhh", "new", "yes")
    assert listener.say("past").startswith("1: Golf, deal 2, lost, score 35,")
    assert "your choices added" in listener.say("1")
    assert "Played: a turn of the Hand. The turn gave up a move: " in listener.say("mistake", "yes")
    assert listener.say("send") == 'PATIENCE golf --deal 2 --replay "HHHHHHH"'
    assert "Playing on" in listener.say("play")
    assert listener.round.helped


def test_a_replay_counts_no_game_and_what_is_played_after_it_is_kept(tmp_path):
    listener = Listener("golf", 2, "--replay", "H3", folder=tmp_path)
    assert listener.say("next", "next").startswith("Step 2: ace of clubs to the Talon (3).")
    assert list(tmp_path.iterdir()) == []
    listener.say("play", "yes", "h", "exit")
    assert "Unfinished game of Golf" in Listener("golf", folder=tmp_path).opening


def test_through_a_pipe_in_a_dumb_terminal(tmp_path):
    lines = b"\xef\xbb\xbf21\r\n" + b"n" * (3 * LONGEST_LINE) + b"\r\n\xff\r\n35"
    options = {"encoding": None, "stdin": None, "env": os.environ | {"TERM": "dumb", "PYTHONUTF8": "1"}}
    done = run("PATIENCE", "klondike", "--deal", 7, "--plain", "--dir", tmp_path, input=lines, **options)
    said = done.stdout.decode().splitlines()
    assert (done.returncode, done.stderr) == (0, b"")
    assert [line[:17] for line in said[-4:]] == [
        "two of clubs to p",
        "That line is long",
        '"" is no command ',
        "queen of spades t",
    ]
    assert "2 moves" in run("PATIENCE", "klondike", "--plain", "--dir", tmp_path).stdout


def test_scores_are_exported_reset_and_imported_again(home):
    listener = Listener("golf", 1)
    listener.say("h", "quit", "yes", "Ann")
    assert listener.say("export Mine.BST") == "Export. Wrote 1 entry to Mine.BST."
    assert "Mine.BST already exists" in listener.say("export Mine.BST")
    assert "will be wiped out" in listener.say("no", "reset golf")
    assert "1: Ann" in listener.say("no")
    assert "To get it back, type UNDELETE PATIENCE.001.BST" in listener.say("reset golf", "yes")
    assert listener.say("scores") == "No scores yet."
    assert "Added 1 entry" in listener.say("import mine.bst")
    assert "Cannot read none.bst" in listener.say("import none.bst")
    assert "1: Ann" in listener.say("scores")


def test_the_statistics_are_reset_and_brought_back():
    listener = Listener("golf", 1)
    listener.say("h", "quit", "yes", "no", "reset statistics", "yes")
    assert listener.say("statistics all").startswith("No game has been finished yet.\nSay undo reset")
    assert listener.say("undo reset").startswith("Golf: played 1")


@pytest.mark.parametrize("word", ["no", "back", "lok", "ok", "play", "ab cd", "uno"])
def test_a_word_is_not_played_as_moves(word):
    listener = Listener("monte-carlo", 1)
    assert "is no command here" in listener.say(word)
    assert (listener.round.errors, listener.round.started) == (0, False)


def test_letters_that_can_all_be_played_are():
    listener = Listener("golf", 1)
    listener.say("hhh")
    assert len(listener.round.trail) == 3
    assert "Refused" in Listener("monte-carlo", 1).say("n o")


@pytest.mark.parametrize("name", ["golf", "pyramid", "monte-carlo", "four-kingdoms"])
def test_a_pile_can_be_looked_at_by_its_name(name):
    listener = Listener(name, 1)
    assert listener.say("look talon") == listener.say("look at the Talon") == listener.say("look t")
    assert listener.say("look aboard") == "There is no pile aboard."
    assert ("There is no pile" in listener.say("look foundation")) == (name != "four-kingdoms")


def test_rules_alone_at_the_menu_asks_for_a_game():
    assert Listener("PATIENCE").say("rules") == "Say rules and a game's name, such as rules Accordion."


def test_an_empty_line_deals_in_accordion_as_enter_does():
    assert Listener("accordion", 1).say("") == Listener("accordion", 1).say("h") != ""
