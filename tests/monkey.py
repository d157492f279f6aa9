"""Random keys and clicks, with checks after each. `python -m tests.monkey 1000000` gives it a long run."""

import itertools
import os
import random
import re
import string
import sys
import tempfile
from collections import Counter
from unittest import mock

from programs.cards.card import RANK_INDEXES, SUIT_SYMBOLS
from programs.cards.layout import CARD_HEIGHT, Spread
from programs.cards.position import SHOWN
from programs.files.store.folder import MemoryFolder
from programs.screens.table.screen import Table
from programs.screens.table.spread import arrange
from programs.screens.table.view import layout_in, places_of
from programs.solver.running.runners import AtOnce
from programs.solver.search.budget import Budget
from tests.player import PROGRAMS, Player
from vga import (
    WIDE,
    Button,
    Close,
    Drop,
    Key,
    Mouse,
    MouseAction,
    Paste,
    Size,
    Visibility,
    WindowState,
    parse_keys,
)
from vga.cp437 import GLYPHS
from vga.events import KEY_NAMES
from vga.terminal.palette import palette_for
from vga.terminal.writer import Writer

# With no slash, a name typed at the export prompt stays in the current folder.
KEYS = [*string.ascii_letters, *string.digits * 2, *" ?&.,#éßÿ€", *KEY_NAMES, "Enter", "Esc"]
OF_THE_DISPLAY = (Visibility(False), Visibility(True), WindowState((640, 480), True))
COACH = ("/Y", "<F4>Y<Right>", "QQY<F3>", "QQY<F3>M", "<F8>G<Enter>", "<Right><Right>P")
EXTRAS = (
    *COACH,
    "<Space>",
    "<F9>Y",
    "<F10>Y",
    "<Tab>T",
    "<F8>",
    "<F8><Enter>",
    "<F2>",
    "<Tab>L<Enter>",
    "?I",
    "UUY",
    *(f"<Tab>{key}<Esc>" for key in "NMU3YI"),
)


def all_cards(position):
    return sorted(card.up for pile in position.piles.values() for card in pile)


def check_in_view(player):
    """Every pile is on the table, and every playable card can be read."""
    game, position, lines = player.round.game, player.round.position, player.lines
    readable, mode = set(), player.app.mode
    for place in places_of(layout_in(mode, game, position)):
        for sprite in arrange(place).sprites:
            x, y, width, height = sprite.area
            assert 0 <= x <= mode.columns - width, (game.name, sprite)
            assert mode.body.y <= y <= mode.body.bottom - height, (game.name, sprite)
            index = f"{RANK_INDEXES[sprite.card.rank]:<2}{SUIT_SYMBOLS[sprite.card.suit]}"
            if height == CARD_HEIGHT and lines[y + 1][x : x + 5] == f"│{index}│":
                readable.add(sprite.card)
    for move, _ in game.legal_moves(position):
        if move.source not in game.turns and not (game.name == "dimaryp" and move.source.isdigit()):
            assert game.source_card(position, move.source) in readable, (game.name, move, player.text)


def cell_for(player, key, chance):
    """A cell on the pile that has this key, found from the layout and not from the hot spots."""
    layout = layout_in(player.app.mode, player.round.game, player.round.position)
    places = [place for place in places_of(layout) if place.key == key]
    if not places or places[0].spread is Spread.SIDE_BY_SIDE:  # There a click means one card, unlike the key.
        return None
    if key == SHOWN and not player.round.position.piles.get(SHOWN, True):  # There it turns a card.
        return None
    place = chance.choice(places)
    sprites = arrange(place).sprites
    x, y = sprites[-1].area[:2] if sprites else (place.x, place.y)
    return x + chance.randrange(5), y + chance.randrange(2)


def play_one_game(name, seed, steps, *arguments, off=(), size=WIDE):
    """One player clicks on piles, and a twin types their keys. Returns a count of what happened."""
    chance = random.Random(seed)
    player, twin = (Player(name, seed, *arguments, off=off, size=size) for _ in range(2))
    playing, game = player.round, player.round.game
    deck, past, tally = all_cards(playing.position), [], Counter()
    commands = [*game.sources, *game.targets, *game.singles, *game.turns, "U", "<Esc>", "z"]
    keys = []
    for _ in range(steps):
        if playing.won:
            break
        if not keys:
            legal = [move for move, _ in game.legal_moves(playing.position)]
            roll = chance.random()
            keys = ["U"] if roll < 0.1 else [chance.choice(commands)]
            if legal and roll > 0.3:
                keys = ["<Esc>", *filter(None, chance.choice(legal))]
        key = keys.pop(0)
        before, errors, moves = playing.position, playing.errors, playing.moves
        cell = cell_for(player, key, chance) if chance.random() < 0.5 else None
        player.click(cell) if cell else player.type(key)
        if cell and key in game.turns and key not in game.targets:
            twin.type("<Esc>")  # A click there puts a chosen card back first.
        twin.type(key)
        after = playing.position
        assert (after, playing.errors, playing.moves) == (
            twin.round.position,
            twin.round.errors,
            twin.round.moves,
        )
        assert all_cards(after) == deck
        tally["clicks"] += bool(cell)
        if playing.errors > errors:
            assert after == before
            assert player.app.message in " ".join(" ".join(player.lines).split())
            tally["refusals"] += 1
        elif key == "U" and playing.moves > moves:
            assert after == past.pop().marked(before.marks)
            tally["undos"] += 1
        elif after != before:
            past.append(before)
            tally["changes"] += 1
        if after != before and not playing.won:
            check_in_view(player)
    return tally


def random_events(player, chance):
    roll = chance.random()
    columns, rows = player.app.mode.size
    cell = chance.randrange(columns), chance.randrange(rows)
    screen = player.app.screens[-1]
    if roll < 0.25 and isinstance(screen, Table):
        legal = [move for move, _ in screen.game.legal_moves(screen.round.position)]
        return [Key(key) for key in (str(chance.choice(legal)) if legal else "QQY")]
    if roll < 0.27:  # the extras that a random key would seldom reach
        return parse_keys(chance.choice(EXTRAS))
    if roll < 0.31 and (piles := [spot.area[:2] for spot in player.frame.spots if spot.is_pile]):
        start, end = chance.choice(piles), chance.choice(piles)
        moves = [Mouse(MouseAction.MOVE, at) for at in (cell, end)]
        press, release = (
            Mouse(MouseAction.PRESS, start, Button.LEFT),
            Mouse(MouseAction.RELEASE, end, Button.LEFT),
        )
        return [press, *moves, release]
    if roll < 0.5:
        return [Key(chance.choice(KEYS))]
    if roll < 0.85 and player.frame.spots:
        x, y, width, height = chance.choice(player.frame.spots).area
        cell = min(x + chance.randrange(width), columns - 1), y + chance.randrange(height)
    if roll < 0.9:
        button = chance.choice([Button.LEFT] * 8 + list(Button))
        is_finger = chance.random() < 0.3
        return [Mouse(action, cell, button, is_finger) for action in (MouseAction.PRESS, MouseAction.RELEASE)]
    if roll < 0.995:
        action = chance.choice(list(MouseAction))
        button = None if action is MouseAction.MOVE else chance.choice(list(Button))
        return [Mouse(action, chance.choice([cell] * 9 + [None]), button)]
    return [
        chance.choice([Drop(f"{player.app.program.name}.BST"), Paste("QQY 1F\n"), Close(), *OF_THE_DISPLAY])
    ]


def brief_search(request):
    """Counts checks instead of seconds, so that a seed plays alike on any machine."""
    return AtOnce(request, Budget(40, itertools.count().__next__))


@mock.patch("programs.files.store.outside.write_file", lambda *_: None)  # The file box can go anywhere.
def roam(program, seed, inputs):
    """Everywhere in a program, with resizes and restarts. Returns how often each screen was in front."""
    chance, folder, visited = random.Random(seed), MemoryFolder(), Counter()
    player = writer = None
    while visited.total() < inputs:
        if player is None or not player.loop.running:
            player = Player(
                program, folder=folder, live=chance.random() < 0.5, runner=brief_search, seed=chance.random()
            )
        if writer is None or chance.random() < 0.01:
            size = chance.choice([WIDE, Size(40, chance.randrange(36, 61))])
            writer = Writer(
                size.columns + chance.randrange(-10, 40),
                size.rows + chance.randrange(-3, 5),
                palette_for({"TERM": "xterm-256color"}),
                GLYPHS,
                size,
            )
            player.app.title_bar_shows = writer.first_row == 0
        player.resize(writer.size)
        for event in random_events(player, chance):
            visited[type(player.app.screens[-1]).__name__] += 1
            player.loop.handle(event)
            player.wait(chance.choice((0.01, 0.05, 0.5)))
            if not player.loop.running:
                break
            writer.update(player.frame)
            if playing := player.round:
                assert all_cards(playing.position) == all_cards(playing.game.deal(playing.deal.deck))
                assert not re.search("damaged|bug", player.app.message)
    return visited


def main():
    inputs, first_seed = int(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 0
    visited = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["HOME"] = scratch
        os.chdir(scratch)
        for seed in range(first_seed, first_seed + max(inputs // 10_000, 1)):
            visited += roam(list(PROGRAMS)[seed % 2], seed, min(inputs, 10_000))
    print(f"{visited.total()} inputs, no fault:", dict(visited.most_common()))


if __name__ == "__main__":
    main()
