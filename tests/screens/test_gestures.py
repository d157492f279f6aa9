"""A click, a drag and a double-click do the same in a game, a lesson and a puzzle, in all nineteen games."""

import pytest

from programs.cards.deal import numbered_deal
from programs.games.menus import GAMES
from programs.play.activities.puzzle import Puzzle
from programs.play.coach.judged_game import JudgedGame
from programs.play.commands import Practise
from programs.screens.table.spread import arrange
from tests.player import WINS, Player
from vga import NARROW, WIDE, MouseAction

OFF_THE_PILES = (0, 0)
TABLES = ("game", "lesson", "puzzle")


class Seat:
    """A player at one of the three tables, whose moves are noted and not made."""

    def __init__(self, table, name, size, position):
        self.player = player = Player(name, 1, size=size)
        if table == "lesson":
            player.type("<Tab>L<Enter>")
        elif table == "puzzle":
            game, profile = player.round.game, player.sitting._profile
            first = next(move for move, _ in game.legal_moves(player.round.position))
            judged = JudgedGame(profile, game, numbered_deal(1), str(first))
            player.app.send(Puzzle(profile, judged, 0, None, Practise()))
        self.table, self.screen, self.moves = player.sitting.top, player.app.screens[-1], []
        self.table.playing.position = position
        self.table.playing.seen = frozenset(card.up for pile in position.piles.values() for card in pile)
        self.table.try_move = self._note
        if table == "lesson":  # Its steps are those of another position.
            self.table._plan = self.table._plan._replace(steps=())
        player.wait(1)

    def _note(self, move):
        self.table.game.play(self.table.playing.position, move)
        self.moves.append(move)
        return iter(())

    def cells(self):
        """Each card that shows, with a cell of it that no other card covers."""
        sprites = [sprite for place in self.screen.places for sprite in arrange(place).sprites]
        found = {}
        for index, sprite in enumerate(sprites):
            x, y, width, height = sprite.area
            cells = [
                (x + across, y + down) for down in range(height) for across in (width // 2, 0, width - 1)
            ]
            if free := [cell for cell in cells if not any(s.area.holds(cell) for s in sprites[index + 1 :])]:
                found[sprite.card] = free[0]
        return found

    def cell_for(self, key, cards):
        """A cell of one of these cards in the key's pile, or else of the place that has the key."""
        places, cells = [place for place in self.screen.places if place.key == key], self.cells()
        own = [card for card in cards if card in cells and any(card in place.cards for place in places)]
        return cells[own[0]] if own else (places[-1].x + 2, places[-1].y + 1)

    def drag(self, start, end):
        player = self.player.wait(1).touch(MouseAction.PRESS, start)
        player.touch(MouseAction.MOVE, (start[0], start[1] + 2)).touch(MouseAction.MOVE, (39, 0)).touch(
            MouseAction.MOVE, OFF_THE_PILES
        )
        is_carried = self.screen.scene.is_carrying
        player.touch(MouseAction.MOVE, end).touch(MouseAction.RELEASE, end)
        return is_carried

    def outcome(self):
        outcome = self.moves[:], self.player.app.message
        self.moves.clear()
        self.table.reader.clear()
        self.player.app.message = ""
        return outcome


def steps_of(name):
    """The first, a middle and the last move of a win that are not turns."""
    twin = Player(name, WINS[name]["deal"]).type(WINS[name]["keys"]).round
    steps = [step for step in twin.trail if step.move.source not in twin.game.turns]
    return twin.game, [steps[0], steps[len(steps) // 2], steps[-1]]


@pytest.mark.parametrize("size", [WIDE, NARROW], ids=["wide", "narrow"])
@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("name", GAMES)
def test_a_move_is_made_by_taps_by_a_drag_and_by_a_double_tap(name, table, size):
    game, steps = steps_of(name)
    for position, move in steps:
        seat, cards = Seat(table, name, size, position), game.moved_cards(position, move)
        start = seat.cell_for(move.source, cards)
        end = seat.cell_for(move.target, cards[::-1]) if move.target else OFF_THE_PILES
        seat.player.tap(start)
        if move.target:
            seat.player.tap(end)
        assert seat.outcome() == ([move], "")
        has_card = any(place.cards for place in seat.screen.places if place.key == move.source)
        if has_card:
            assert seat.drag(start, end), "the card follows the finger"
            assert seat.outcome() == ([move], "")
        if move.target in game.home_targets(move.source) and name != "four-kingdoms":
            seat.player.tap(start).tap(start, after=0.1)
            assert seat.outcome() == ([move], "")


@pytest.mark.parametrize("name", GAMES)
def test_a_gesture_on_any_card_moves_that_card_or_says_why_not_alike_at_every_table(name):
    game, steps = steps_of(name)
    position, outcomes = steps[1].before, []
    for table in TABLES:
        seat, found = Seat(table, name, WIDE, position), []
        for card, cell in seat.cells().items():
            place = next(place for place in seat.screen.places if card in place.cards)
            seat.drag(
                cell, seat.cell_for(steps[1].move.target, ()) if steps[1].move.target else OFF_THE_PILES
            )
            stays_chosen, (moves, message) = seat.table.reader.source, seat.outcome()
            assert moves or message or stays_chosen == steps[1].move.target != "", card
            if moves and not game.takes_from_whole_pile:
                assert card in game.moved_cards(position, moves[0]) or "stays" in message
            found.append((moves, message))
            if not seat.table.reader.can_lift(position, place.key):
                continue
            seat.player.tap(cell).tap(cell, after=0.1)
            found.append(seat.outcome())
            moves, message = found[-1]
            assert (moves and game.moved_cards(position, moves[0])[-1] == card) or (message and not moves)
        outcomes.append(found)
    assert outcomes[0] == outcomes[1] == outcomes[2] != []


@pytest.mark.parametrize(
    ("taps", "message"),
    [(["5 ♠", "5 ♠"], ""), (["5 ♠", "A ♣"], "5♠ and A♣ are not of one rank")],
)
def test_tapping_nestors_hand_never_takes_cards_that_were_not_touched(taps, message):
    player = Player("nestor", 7)
    hand = player.pile("H")
    assert hand.count("6") == 2
    for card in taps:
        player.tap(player.find(card, row=19))
    assert (player.pile("H"), player.app.message, player.round.errors) == (hand, message, 0)


@pytest.mark.parametrize(
    ("taps", "left", "message"),
    [
        (["5 ♠", "5 ♥"], "6C 6D", ""),
        (["6 ♣", "6 ♦"], "5S 5H 6C 6D", "The Hand's leftmost pair must go first: 5♠ and 5♥"),
        (["6 ♦", "6 ♥"], "5S 5H 6D", "The 6♦ stays, since the leftmost card of its rank goes first"),
    ],
)
def test_nestor_says_when_its_rule_takes_another_hand_card(taps, left, message):
    player = Player.at("nestor", {"H": "5S 5H 6C 6D", "1": "2C 6H"})
    assert (player.tap(taps[0]).tap(taps[1]).pile("H"), player.app.message) == (left, message)


def test_a_covered_card_that_is_tapped_beside_a_free_one_does_not_stand_for_it():
    player = Player("pyramid", 1)
    seat = Seat("game", "pyramid", WIDE, player.round.position)
    covered = player.round.position["6.1"][0]
    assert seat.player.tap(seat.cells()[covered]).app.message == f"The {covered} is not free to move"
