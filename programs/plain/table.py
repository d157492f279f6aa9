"""The table: hands the player's lines to the session, and says what comes back."""

import time
from collections.abc import Sequence

from programs.cards.deal import Deal, numbered_deal, parse_deal_number
from programs.cards.position import Position
from programs.cards.tally import Tally
from programs.files.scores.names import nearest_spelling
from programs.plain import records
from programs.plain.conversation import Dialogue, Exit, Order, Voice
from programs.plain.describing.registry import describer_for
from programs.plain.keys import table_keys
from programs.plain.looking import look
from programs.plain.reading import read_page, read_table_help
from programs.plain.review import choose_past_game, go_through
from programs.play import messages
from programs.play.dealer import Dealer, todays_deal
from programs.play.messages import Action, Command, Event
from programs.play.profile import Profile
from programs.play.table.session import Session
from programs.play.wording import counted, deal_name

ACTIONS = {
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
}
_WHAT_NEXT = "Say new, restart, review, menu or quit"


class Table:
    def __init__(self, voice: Voice, profile: Profile, dealer: Dealer, session: Session) -> None:
        self._voice, self._profile, self._dealer, self._session = voice, profile, dealer, session
        self._round, self._game = session.round, session.round.game
        self._describer = describer_for(self._game)
        self._next: Session | None = None
        self._finish_offered = self._result_said = False

    @property
    def _tally(self) -> Tally:
        """With the Tableau face up, once a game that shows it at the end is over."""
        tally = self._round.tally
        if not (self._session.result and self._game.reveals_at_end):
            return tally
        piles = {key: tuple(card.up for card in tally.position[key]) for key in self._describer.keys}
        return tally._replace(position=tally.position.changed(piles))

    def play(self) -> Dialogue[Session | None]:
        """Gives the session that follows, or None for the menu."""
        voice, session = self._voice, self._session
        voice.say(f"{self._game.title}, {deal_name(self._round.tally).lower()}")
        if not session.result:
            look(voice, self._round.tally, Order("look", ""))
        yield from self._follow(session.begin())
        session.set_clock(True)
        while self._next is None:
            yield from self._look_ahead()
            if (order := (yield from voice.order())).word == "menu":
                break
            yield from self._obey(order)
        return self._next

    def _obey(self, order: Order) -> Dialogue[None]:
        voice, session = self._voice, self._session
        reads = order.word in ("help", "?", "rules", "glossary", "past")
        session.set_clock(not reads)
        if session.reader.source and not table_keys(self._game, str(order)):
            session.reader.clear()  # or the next move would be taken for the end of this one
        match order:
            case Order("" | "stop", ""):
                pass
            case Order("quit" | "q", "") if session.result:
                raise Exit
            case Order(word, "" | "me" | "game" | "deal") if word in ACTIONS:
                session.reader.clear()
                yield from self._send(ACTIONS[word])
            case Order("help" | "?", _):
                read_table_help(voice, self._game)
            case Order("rules", _):
                read_page(voice, self._profile.program, self._game.name)
            case Order("deal", number):
                yield from self._choose_deal(number)
            case Order("today" | "today's", _):
                self._replace(todays_deal(self._game, time.time()))
            case Order("review" | "past", _):
                self._next = yield from self._review(order.word == "past")
            case _ if look(voice, self._tally, order):
                pass
            case _ if not records.answer(voice, self._profile, order, type(self._game)):
                yield from self._type(order)

    def _type(self, order: Order) -> Dialogue[None]:
        """The keys after one that is refused, or that raises a question, are dropped."""
        voice, reader, said = self._voice, self._session.reader, len(self._voice.said)
        if not (keys := table_keys(self._game, str(order))):
            voice.puzzled_by(order)
            return
        for key in keys:
            events = self._session.command(key)
            yield from self._follow(events)
            if self._session.result or any(isinstance(e, messages.Refused | messages.Asked) for e in events):
                break
        if reader.source:
            voice.say(f"{reader.source} {'with' if 'Match:' in self._game.prompts else 'to'}?")
        elif len(voice.said) == said and voice.heard is None and not self._session.result:
            voice.say("Cancelled")

    def _send(self, command: Command) -> Dialogue[None]:
        session = self._session
        yield from self._follow(session.command(command))
        while session.thinking:
            if not (yield from self._voice.wait_for_solver()):
                session.stop()
                self._voice.say("Stopped")
            yield from self._follow(session.poll())
        if session.autoplay and not session.demonstrating:
            self._voice.say(f"Finished in {counted(len(session.autoplay), 'play')}")
        while session.autoplay:
            yield from self._follow([e for e in session.step() if not isinstance(e, messages.Changed)])

    def _follow(self, events: Sequence[Event]) -> Dialogue[None]:
        voice = self._voice
        changes = [event for event in events if isinstance(event, messages.Changed)]
        afters = iter([*(change.before for change in changes[1:]), self._round.position])
        for index, event in enumerate(events):
            match event:
                case messages.Changed():
                    is_told = any(isinstance(earlier, messages.Told) for earlier in events[:index])
                    self._say_change(event, next(afters), is_told and self._session.demonstrating)
                case messages.Refused(reason):
                    voice.say(f"Refused. {reason}")
                case messages.Told(message):
                    voice.say(message)
                case messages.Explained(heading, lines):
                    voice.say(heading, " ".join(lines))
                case messages.Asked():
                    yield from self._ask(event)
                case messages.NameWanted():
                    self._say_result()
                    yield from self._ask_name(event)
                case messages.Ended():
                    self._say_end(event)
                case messages.Left(deal):
                    self._replace(deal)

    def _say_change(self, change: messages.Changed, after: Position, is_told: bool) -> None:
        before, move = change
        if move is None:
            done = "Undone"
        else:
            done = "" if is_told or move.source in self._game.turns else self._game.describe(before, move)
        self._voice.say(
            done, *([] if self._game.is_won(after) else self._describer.news(before, after, move))
        )

    def _ask(self, question: messages.Asked) -> Dialogue[None]:
        text = question.heading, " ".join(question.lines)
        if question.on_yes == messages.Agreed(Action.QUIT):
            text = "To keep this game for later, say exit", "End it now?"
        if (yield from self._voice.confirm(*text)):
            yield from self._send(question.on_yes)
        else:
            self._voice.say("Cancelled")

    def _say_result(self) -> None:
        tally = self._round.tally
        if not self._result_said:
            heading = "You have won" if tally.won else "Game over"
            self._voice.say(heading, records.counters(tally, True), self._game.score_remark(tally.position))
        self._result_said = True

    def _ask_name(self, wanted: messages.NameWanted) -> Dialogue[None]:
        keeps = f"An empty line keeps {wanted.offered}" if wanted.offered else ""
        self._voice.say("You have made the Best Scores Table", keeps, "No declines", "Your name?")
        typed = yield from self._voice.line()
        name = nearest_spelling(typed).strip()[: wanted.room].rstrip() if typed else wanted.offered
        yield from self._send(messages.Name(None if typed.lower() == "no" else name))

    def _say_end(self, ended: messages.Ended) -> None:
        self._say_result()
        if ended.table and ended.place is not None:
            self._voice.say(f"Place {ended.place + 1} for {ended.table[ended.place].name or 'no name'}")
        self._voice.say(*ended.remarks, _WHAT_NEXT)

    def _look_ahead(self) -> Dialogue[None]:
        session = self._session
        while session.lookout.is_behind and not session.result:
            yield from self._follow(session.look_ahead())
            if session.lookout.is_behind and not (yield from self._voice.wait_for_solver()):
                return
        if session.lookout.can_finish and not (self._finish_offered or session.result):
            self._voice.say("It is as good as won. Say finish to play it out")
        self._finish_offered = session.lookout.can_finish

    def _choose_deal(self, number: str) -> Dialogue[None]:
        if not number:
            self._voice.say("Which deal?")
            number = str((yield from self._voice.order()))
        try:
            self._replace(numbered_deal(parse_deal_number(number)))
        except ValueError as error:
            self._voice.say(str(error))

    def _replace(self, deal: Deal | None) -> None:
        kept = self._session.is_unfinished
        self._next, message = self._dealer.next_game(deal)
        self._voice.say(message, "The other game is kept for later" if kept else "")

    def _review(self, past: bool) -> Dialogue[Session | None]:
        voice, session = self._voice, None
        if past:
            session = yield from choose_past_game(voice, self._profile, self._dealer)
        elif not self._session.result:
            voice.say("A review needs a game that is over")
            return None
        else:
            try:
                review = self._dealer.review_ended_game()
            except ValueError as error:
                voice.say(f"No review: {error}")
                return None
            session = yield from go_through(voice, self._dealer, review)
        if session is None:
            voice.say(_WHAT_NEXT if self._session.result else f"Back in {self._game.title}")
        return session
