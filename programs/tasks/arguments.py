"""Reads and checks the command line."""

import argparse
import math
import re
from collections.abc import Callable, Sequence
from typing import NoReturn, TypeVar

from programs import __version__
from programs.cards.deal import LEVELS, Deal, numbered_deal, parse_deal_number, parse_deck
from programs.cards.game import ROW_CHOICES, STANDARD, Game, Options
from programs.files.store.disk import printable, typed_path, unquoted
from programs.games.naming import games_fitting
from programs.play.commands import Start
from programs.play.program import Program
from programs.records.settings import Style
from vga import NARROW, WIDE, Event, parse_keys

Value = TypeVar("Value")

SETUP = "PATSETUP"
_FOR_SETUP = (
    *("help", "version", "window", "terminal", "fullscreen"),
    *("ascii", "narrow", "style", "dir", "keys", "dump"),
)
_LONGEST_ARGUMENT = 100_000
_TASKS = (
    *("scores", "statistics", "import_", "export", "backup", "inspect"),
    *("solve", "judge", "site", "bundle", "shortcuts"),
)
_USED_ONLY_WITH = {
    "force": ("export", "backup", "import_"),
    "prompt": ("play", "dump"),
    "layout": ("import_", "export", "inspect"),
    "reading": ("import_", "export", "inspect", "scores"),
    "seconds": ("solve",),
    "fair": ("solve",),
    "replay": ("play", "dump", "judge"),
    "where": ("play",),
    "ascii": ("play", "dump"),
    "narrow": ("play", "dump"),
    "keys": ("play", "dump"),
    **dict.fromkeys(("today", "level", "lesson", "style"), ("play", "dump")),
    "game": ("play", "dump", "solve", "judge"),
    "deal": ("play", "dump", "solve", "judge"),
    "deck": ("play", "dump", "solve", "judge"),
    "rows": ("play", "dump", "solve", "judge"),
    "turn": ("play", "dump", "solve", "judge"),
}


class _Parser(argparse.ArgumentParser):
    @property
    def actions(self) -> list[argparse.Action]:
        return self._actions

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(message[:300])}\n")


def _explained(parse: Callable[[str], Value]) -> Callable[[str], Value]:
    """Let the text of a ValueError through, which argparse would hide."""

    def convert(text: str) -> Value:
        try:
            if len(text) > _LONGEST_ARGUMENT:
                raise ValueError(f"it is longer than {_LONGEST_ARGUMENT} characters")
            return parse(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from error

    return convert


def _deals(text: str) -> range:
    first, dash, last = text.replace("–", "-").partition("-")
    deals = range(parse_deal_number(first), parse_deal_number(last if dash else first) + 1)
    if not deals:
        raise ValueError("a range of deals goes from the lower number to the higher")
    return deals


def _seconds(text: str) -> float:
    if (
        not re.fullmatch(r"\s*\d*[.,]?\d+(e-?\d+)?\s*", text)
        or not 0 < float(text.replace(",", ".")) < math.inf
    ):
        raise ValueError("give a number of seconds above 0")
    return float(text.replace(",", "."))


def _word(text: str) -> str:
    return text.strip().lower()


def _reading(text: str) -> int:
    if not re.fullmatch(r"0*[1-9][0-9]{0,3}", text.strip()):
        raise ValueError("give a reading's number, as --inspect lists them")
    return int(text)


def _replay(text: str) -> str:
    """Add a space, so that a replay of no moves still counts as given."""
    return unquoted(text) + " "


def _file_name(text: str) -> str:
    if not unquoted(text).strip():
        raise ValueError("the name is empty")
    return text


def _parser(program: Program, command: str) -> _Parser:
    parser = _Parser(
        prog=command,
        usage="%(prog)s [options]" if command == SETUP else "%(prog)s [GAME] [options]",
        description=f"The System SetUp of {program.title}."
        if command == SETUP
        else f"{program.title} of 1993, recreated. Alone, the command opens the main menu.",
        allow_abbrev=False,
        # Left to find a width itself, argparse would import shutil at every start.
        formatter_class=lambda prog: argparse.HelpFormatter(prog, width=78),
    )
    name, folder = _explained(_file_name), _explained(lambda text: typed_path(_file_name(text)))
    games = ", ".join(game.name for game in program.games)
    parser.add_argument(
        "game", nargs="*", metavar="GAME", help=f"start in this game (a prefix will do): {games}"
    )
    parser.add_argument("--version", action="version", version=f"{program.name} {__version__}")

    group = parser.add_argument_group("playing")
    cards = group.add_mutually_exclusive_group()
    cards.add_argument("--deal", type=_explained(_deals), metavar="N", help="that deal")
    cards.add_argument(
        "--deck", type=_explained(parse_deck), metavar="CARDS", help='all 52 in order: "JD 2D 10H ..."'
    )
    cards.add_argument("--today", action="store_true", help="today's deal or, with no GAME, the calendar")
    cards.add_argument(
        "--level",
        type=_word,
        choices=list(map(str, LEVELS)),
        help="a winnable deal of that level",
    )
    cards.add_argument("--lesson", action="store_true", help="learn GAME in a minute")
    rows_help = (
        "Monte Carlo and Weddings: 20 cards or 25"
        if any(g.offers_rows for g in program.games)
        else argparse.SUPPRESS
    )
    group.add_argument("--rows", type=int, choices=ROW_CHOICES, help=rows_help)
    turn_help = "Klondike: the cards that a turn shows" if program.variants else argparse.SUPPRESS
    group.add_argument("--turn", type=int, choices=(1, 3), help=turn_help)
    group.add_argument(
        "--style",
        type=_word,
        choices=list(map(str, Style)),
        help="as in 1993, with our additions, or with today's comforts too",
    )
    displays = group.add_mutually_exclusive_group()
    for where, text in (
        ("window", "in a window"),
        ("terminal", "in this terminal"),
        ("fullscreen", "on the full screen"),
        ("plain", "line by line in words, as for a screen reader"),
    ):
        displays.add_argument(
            f"--{where}", dest="where", action="store_const", const=where, help=f"play {text}"
        )
    group.add_argument("--ascii", action="store_true", help="play in this terminal, drawn in ASCII only")
    group.add_argument("--narrow", action="store_true", help="use 40 columns")
    group.add_argument("--prompt", action="store_true", help="open the DOS prompt, and come back to it")
    group.add_argument("--dir", type=folder, metavar="FOLDER", help="keep scores, settings and games here")
    group.add_argument("--keys", type=_explained(str), help="type these first: H1 <Enter> <Click 12,5>")
    group.add_argument(
        "--replay", type=_explained(_replay), metavar="KEYS", help="review the game that these moves make"
    )

    group = parser.add_argument_group("instead of playing")
    tasks = group.add_mutually_exclusive_group()
    tasks.add_argument(
        "--dump",
        type=_word,
        choices=("text", "json", "bin", "png"),
        help="use no display, and write the screen after the keys",
    )
    tasks.add_argument("--scores", action="store_true", help="print the Best Scores Tables")
    tasks.add_argument("--statistics", action="store_true", help="print the statistics as JSON")
    tasks.add_argument(
        "--import",
        dest="import_",
        type=name,
        metavar="FILE",
        help="add a .BST, a backup or a data folder to yours",
    )
    tasks.add_argument(
        "--export",
        type=name,
        metavar="FILE",
        help="write your tables as .BST, .csv or .json",
    )
    tasks.add_argument(
        "--backup", type=name, metavar="FILE", help="write all that both programs keep as a zip"
    )
    tasks.add_argument(
        "--inspect", type=name, metavar="FILE", help="say what a file is, and list its records"
    )
    tasks.add_argument(
        "--solve", action="store_true", help="say if a deal, or --deal A-B, can be won, and how"
    )
    tasks.add_argument("--judge", action="store_true", help="print the review of --replay as JSON")
    tasks.add_argument(
        "--site", type=folder, metavar="FOLDER", help="write a web site that plays both programs"
    )
    tasks.add_argument(
        "--bundle", type=folder, metavar="FOLDER", help="write the commands to run with no Python"
    )
    tasks.add_argument(
        "--shortcuts",
        type=_word,
        choices=("add", "remove"),
        help="put the programs in the desktop's menu, or take them out",
    )
    group.add_argument("--fair", action="store_true", help="let --solve see only what a player sees")
    group.add_argument(
        "--force", action="store_true", help="replace a file, or take the settings of a backup"
    )
    group.add_argument(
        "--layout", type=name, metavar="FILE", help="a layout file, or a .BST that has the layout"
    )
    group.add_argument(
        "--reading",
        type=_explained(_reading),
        metavar="N",
        help="choose, if a .BST can be read in several ways",
    )
    group.add_argument(
        "--seconds", type=_explained(_seconds), metavar="S", help="solve each deal for S (default 2)"
    )
    return parser


def parse_arguments(
    program: Program,
    words: Sequence[str],
    command: str = "",
    refused: Sequence[str] = (),
    ignored: Sequence[str] = (),
) -> argparse.Namespace:
    """Add `task` and `sets_up`, and turn `game` into a class.

    A wrong argument exits with one line and status 2. The help leaves out the flags that are `refused`
    or `ignored`.
    """
    parser, words = _parser(program, command or program.name), [_as_flag(word) for word in words]
    for action in parser.actions:
        name = action.option_strings[-1].removeprefix("--") if action.option_strings else "GAME"
        is_refused = name in refused or (command == SETUP and name not in _FOR_SETUP)
        if is_refused and any(word.partition("=")[0] == f"--{name}" for word in words):
            parser.error(f"--{name} does not work {'at the prompt' if name in refused else 'here'}")
        if is_refused or name in ignored:
            action.help = argparse.SUPPRESS
    arguments = parser.parse_intermixed_args(words)
    arguments.sets_up = command == SETUP
    arguments.task = next((task for task in (*_TASKS, "dump") if getattr(arguments, task)), "play")
    try:
        arguments.game = _game(program, arguments.game) if arguments.game else None
        if arguments.turn:
            arguments.game = _turning(program, arguments.game, arguments.turn)
        _check(program, arguments)
        arguments.keys = _keys(arguments)
    except ValueError as error:
        parser.error(str(error))
    return arguments


def _game(program: Program, words: Sequence[str]) -> type[Game]:
    if len(fitting := games_fitting(" ".join(words), program.games)) == 1:
        return fitting[0]
    from programs.games.menus import find_game

    return find_game(program.name, " ".join(words))


def _turning(program: Program, game: type[Game] | None, cards: int) -> type[Game] | None:
    variant = next(iter(program.variants), None)
    if not variant or (game and game not in (variant, variant.variant_of)):
        raise ValueError("--turn is only for PATIENCE's klondike")
    return game and (variant if cards == 1 else variant.variant_of)


def _keys(arguments: argparse.Namespace) -> list[Event]:
    try:
        return parse_keys(arguments.keys or "", NARROW if arguments.narrow else WIDE)
    except ValueError as error:
        raise ValueError(f"argument --keys: {error}") from None


def _as_flag(word: str) -> str:
    """Read /? as --help, and a flag in any letter case, as DOS would."""
    flag, equals, value = word.partition("=")
    return "--help" if word == "/?" else flag.lower() + equals + value if word.startswith("--") else word


def _check(program: Program, arguments: argparse.Namespace) -> None:
    if arguments.task == "dump":
        arguments.where = None  # A script may add --dump to any command that plays.
    for name, tasks in _USED_ONLY_WITH.items():
        if getattr(arguments, name) and arguments.task not in tasks:
            flag = {"game": "GAME", "where": f"--{arguments.where}"}.get(name, f"--{name}")
            if "play" in tasks:
                raise ValueError(f"{flag} does not go with --{arguments.task.rstrip('_')}")
            raise ValueError(
                f"{flag} goes only with {' or '.join('--' + task.rstrip('_') for task in tasks)}"
            )
    if (arguments.prompt or arguments.sets_up) and any(
        (arguments.game, arguments.deal, arguments.deck, arguments.rows, arguments.today)
    ):
        raise ValueError(f"{'--prompt' if arguments.prompt else SETUP} takes no game or deal")
    if arguments.prompt and (arguments.style or arguments.turn):
        raise ValueError(f"--{'style' if arguments.style else 'turn'} goes after PATIENCE at the prompt")
    if arguments.where == "plain" and arguments.keys:
        raise ValueError("--keys does not go with --plain, which reads its keys from standard input")
    if arguments.solve and not (arguments.game and (arguments.deal or arguments.deck)):
        raise ValueError("--solve needs a GAME, and --deal or --deck")
    if arguments.judge and not arguments.replay:
        raise ValueError("--judge needs --replay")
    if arguments.fair and arguments.seconds:
        raise ValueError("--seconds does not go with --fair, whose effort is the same on every machine")
    if arguments.deal and len(arguments.deal) > 1 and not arguments.solve:
        raise ValueError("a range of deals goes only with --solve")
    if arguments.rows and not any(
        game.offers_rows for game in ([arguments.game] if arguments.game else program.games)
    ):
        raise ValueError("--rows is only for ABROAD's monte-carlo and weddings")
    if (arguments.lesson or arguments.level) and not arguments.game:
        raise ValueError(f"--{'lesson' if arguments.lesson else 'level'} needs a GAME")
    if arguments.level:
        _check_level(arguments)
    if arguments.replay:
        _check_replay(arguments)


def _first_deal(arguments: argparse.Namespace) -> Deal | None:
    deal: Deal | None = numbered_deal(arguments.deal[0]) if arguments.deal else arguments.deck
    return deal


def start_of(arguments: argparse.Namespace, resumes: bool = False) -> Start:
    cards = _first_deal(arguments), arguments.rows or STANDARD.rows, arguments.replay
    return Start(
        arguments.game,
        *cards,
        resumes,
        lesson=int(arguments.lesson),
        today=arguments.today,
        level=arguments.level or "",
        style=arguments.style and Style(arguments.style),
        turn=arguments.turn or 0,
    )


def game_asked_for(arguments: argparse.Namespace) -> Game:
    game: Game = arguments.game(Options(rows=arguments.rows or STANDARD.rows))
    return game


def _check_level(arguments: argparse.Namespace) -> None:
    from programs.solver.winnable import deals_by_level

    if arguments.level not in (levels := deals_by_level(game_asked_for(arguments))):
        offered = f"only {' and '.join(levels)} deals" if levels else "no levels"
        raise ValueError(f"{arguments.game.title} has {offered}")


def _check_replay(arguments: argparse.Namespace) -> None:
    from programs.play.replay import replayed

    if not (arguments.game and (deal := _first_deal(arguments))):
        raise ValueError("--replay needs a GAME, and --deal or --deck")
    try:
        replayed(game_asked_for(arguments), deal, arguments.replay)
    except ValueError as error:
        raise ValueError(f"argument --replay: {error}") from None
