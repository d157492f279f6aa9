"""The words and the keys at the table."""

from programs.cards.deal import numbered_deal, parse_deal_number
from programs.cards.tally import Tally
from programs.plain import looking, records
from programs.plain.conversation import Dialogue, Exit, TypedLine
from programs.plain.describing.registry import describer_for
from programs.plain.keys import table_keys
from programs.plain.reading import read_page, read_table_help
from programs.plain.relay import Relay
from programs.play.activities.game import GameInPlay
from programs.play.commands import Action, ChooseDeal, Command, Go, Name

COMMANDS: dict[str, Command] = {
    "undo": Action.UNDO,
    "redo": Action.REDO,
    "hint": Action.HINT,
    "advice": Action.ADVICE,
    "winnable": Action.VERDICT,
    "show": Action.SHOW,
    "step": Action.SHOW_ONE,
    "finish": Action.FINISH,
    "safe": Action.SEND_SAFE_CARDS,
    "restart": Action.RESTART,
    "new": Action.GIVE_UP,
    "quit": Action.QUIT,
    "review": Action.REVIEW,
    "menu": Go.TO_MENU,
}
_WORDS = {*COMMANDS, *looking.WORDS, *records.WORDS, "help", "?", "rules", "deal"}
_HELP_WITH_THE_NAME = (
    "Type your name for the Best Scores Table, or no to stay off it",
    "If it is one of the commands, say name before it",
    "Menu and exit keep the result, and its name is asked for when you next choose this game",
)


class Table:
    def __init__(self, relay: Relay, in_play: GameInPlay) -> None:
        self._relay, self._voice, self._sitting = relay, relay.voice, relay.sitting
        self.in_play, self._game = in_play, in_play.game
        self._is_finish_offered = self._is_lesson_offered = False

    def look_ahead(self) -> Dialogue[None]:
        in_play = self.in_play
        while not in_play.is_over:
            yield from self._relay.say(self._sitting.tick())
            if in_play.notices.offers_lesson and not (self._is_lesson_offered or in_play.round.started):
                self._voice.say("New to this game? Say lesson")
            self._is_lesson_offered = True
            if not in_play.notices.is_behind:
                break
            if not (yield from self._voice.wait_for_solver()):
                return
        if in_play.notices.can_finish and not (self._is_finish_offered or in_play.is_over):
            self._voice.say("It is as good as won. Say finish to play it out")
        self._is_finish_offered = in_play.notices.can_finish

    def is_name(self, line: TypedLine) -> bool:
        """Return whether the line answers the question for a name.

        A word of this mode does its own job instead.
        """
        takes_more = line.word in ("import", "export") or (line.word == "deal" and line.rest.isdecimal())
        return bool(self.in_play.name_wanted) and not (line.word in _WORDS and (takes_more or not line.rest))

    def sign(self, line: TypedLine) -> Dialogue[None]:
        assert self.in_play.name_wanted
        typed = line.as_typed.split(maxsplit=1)[1] if line.word == "name" and line.rest else line.as_typed
        yield from self._relay.send(
            Name(None if str(line) == "no" else typed or self.in_play.name_wanted.offered)
        )

    def drop_half_a_move(self, line: TypedLine) -> None:
        """A word cancels a move that is half typed, or the next move would be taken for its end."""
        if self.in_play.reader.source and not table_keys(self._game, str(line)):
            self._sitting.command("Esc")

    def obey(self, line: TypedLine) -> Dialogue[None]:
        voice, in_play = self._voice, self.in_play
        match line:
            case TypedLine("", "") if self._game.two_digit_keys and not in_play.is_over:
                yield from self._relay.send("Enter")
            case TypedLine("" | "stop", ""):
                pass
            case TypedLine("quit" | "q", "") if in_play.is_over:
                raise Exit
            case TypedLine(word, "" | "me" | "game" | "deal") if word in COMMANDS:
                yield from self._relay.send(COMMANDS[word])
            case TypedLine("help" | "?", _) if in_play.name_wanted:
                voice.say(*_HELP_WITH_THE_NAME)
            case TypedLine("help" | "?", _):
                read_table_help(voice, self._game)
            case TypedLine("rules", _):
                read_page(voice, self._sitting.program.name, self._game.name)
            case TypedLine("deal", number):
                yield from self._choose_deal(number)
            case _ if not looking.look(voice, self._tally(), line):
                yield from self._type(line)

    def _tally(self) -> Tally:
        tally = self.in_play.round.tally
        if not self.in_play.reveals_cards:
            return tally
        piles = {
            key: tuple(card.up for card in tally.position[key]) for key in describer_for(self._game).keys
        }
        return tally._replace(position=tally.position.changed(piles))

    def _type(self, line: TypedLine) -> Dialogue[None]:
        voice, in_play = self._voice, self.in_play
        keys = table_keys(self._game, str(line))
        may_be_word = len(keys) >= 3 and "".join(keys).isalpha()
        if not keys or (may_be_word and not in_play.reader.would_take(in_play.round, keys)):
            voice.puzzled_by(line)
        elif not (yield from self._relay.type_keys(in_play, keys)):
            voice.say("Cancelled")

    def _choose_deal(self, number: str) -> Dialogue[None]:
        if not number:
            self._voice.say("Which deal?")
            number = str((yield from self._voice.line()))
        try:
            deal = numbered_deal(parse_deal_number(number))
        except ValueError as error:
            self._voice.say(str(error))
        else:
            yield from self._relay.send(ChooseDeal(deal))
