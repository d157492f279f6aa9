"""Sends commands to the Sitting, says the events that come back, and gets the answers to its questions."""

from collections.abc import Iterable

from programs.cards.game import Game
from programs.plain import figures
from programs.plain.columns import name_columns
from programs.plain.conversation import Dialogue, TypedLine, Voice
from programs.plain.describing.registry import describer_for
from programs.plain.looking import look
from programs.play import events
from programs.play.activities.activity import Activity, Opened, View
from programs.play.activities.at_table import AtTable
from programs.play.activities.game import GameInPlay
from programs.play.activities.lesson import Lesson
from programs.play.activities.offer import Offer
from programs.play.activities.puzzle import Puzzle
from programs.play.activities.review import Review
from programs.play.commands import (
    Action,
    ChooseReading,
    ColumnAction,
    Command,
    Go,
    NameColumns,
    OfferAnswer,
    OpenReview,
    ShowPastGames,
)
from programs.play.events import Event
from programs.play.sitting import Sitting
from programs.play.wording import counted, counters, deal_name, listed

WHAT_NEXT = "Say new, restart, review, menu or quit"
REVIEW_WORDS = (
    "Say next, back, first, last, a step's number, look, summary, mistake, why, better, try, hindsight,"
    " lesson, play, send or done"
)
PUZZLE_WORDS = "Type a move's keys, or say look, moves, answer, another or done"
GAMES_AT_ONCE = 10
_YES_OR_NO = {"yes": "yes", "y": "yes", "no": "no", "n": "no"}
_OFFER_ANSWERS = {
    **dict.fromkeys(("resume", "r", "yes", "y", ""), "resume"),
    **dict.fromkeys(("new", "n", "no"), "new"),
    **dict.fromkeys(("discard", "d"), "discard"),
}
_OFFER_COMMANDS: dict[str, Command] = {
    "resume": OfferAnswer.RESUME,
    "new": OfferAnswer.NEW_GAME,
    "discard": OfferAnswer.DISCARD,
    "other": OfferAnswer.OTHER,
    "menu": Go.TO_MENU,
}


class Relay:
    def __init__(self, voice: Voice, sitting: Sitting) -> None:
        self.voice, self.sitting = voice, sitting
        self._result_is_said = False

    def send(self, command: Command) -> Dialogue[None]:
        """Carry a command through, waiting for the solver if need be."""
        before = self.sitting.top
        happened = self.sitting.command(command)
        has_opened = any(isinstance(event, Opened) for event in happened)
        has_returned = self.sitting.top is not before and not has_opened
        yield from self.say(happened)
        if has_returned:
            self.say_where()
        yield from self._see_through()

    def type_keys(self, table: AtTable, keys: Iterable[str]) -> Dialogue[bool]:
        """Drop the keys after one that is refused or answered. Return whether anything came of them."""
        happened = []
        with self.sitting.typing_ahead() as after_saving:
            for key in keys:
                happened += (latest := self.sitting.command(key))
                is_answered = isinstance(table, Puzzle) and latest
                is_stopped = any(isinstance(event, events.Refused | events.Asked) for event in latest)
                if is_stopped or is_answered or not table.takes_moves:
                    break
        yield from self.say([*after_saving, *happened])
        yield from self._see_through()
        if table.reader.source:
            self.voice.say(f"{table.reader.source} {'with' if table.game.matches_pairs else 'to'}?")
        return bool(happened or table.reader.source)

    def _see_through(self) -> Dialogue[None]:
        """Wait for the solver, and let it play whatever it has been asked to."""
        voice, sitting = self.voice, self.sitting
        while sitting.top.thinking:
            if (yield from voice.wait_for_solver()):
                yield from self.say(sitting.tick(View.READING))
            elif isinstance(sitting.top, Review | Puzzle):
                return
            else:
                sitting.command(Action.STOP if sitting.top is sitting.game else Go.BACK)
                voice.say("Stopped")
        if isinstance(game := sitting.top, GameInPlay) and game.autoplay:
            if not game.demonstrating:
                voice.say(f"Finished in {counted(len(game.autoplay), 'play')}")
            played = sitting.tick(View.READING)
            yield from self.say(event for event in played if not isinstance(event, events.Changed))

    def say(self, happened: Iterable[Event]) -> Dialogue[None]:
        voice, sitting = self.voice, self.sitting
        for event in happened:
            match event:
                case events.Told(message) | events.Failed(_, message):
                    voice.say(message)
                case events.Explained(heading, lines):
                    voice.say(heading, *lines)
                case events.Imported(lines, can_undo):
                    voice.say(*lines, "Say undo import to take it back" if can_undo else "")
                case events.Asked():
                    yield from self._ask(event)
                case Opened(activity) if activity in sitting.activities:
                    yield from self._announce(activity)
                case events.ReadingsOffered():
                    yield from self._offer_readings(event)
                case events.ColumnsShown(_, table):
                    if (yield from name_columns(voice, sitting, table)):
                        yield from self.send(ColumnAction.DONE)
                    else:
                        voice.say("Cancelled")
                case events.PastGamesShown():
                    yield from self._offer_past_games(event)
                case events.SummaryReady(summary):
                    voice.say_lines((*summary, REVIEW_WORDS))
                case events.HindsightReady(text, can_show_win):
                    voice.say(text, "Say hindsight again to hear the win" if can_show_win else "")
                case events.LineShown(text):
                    voice.say(text)
                case events.NoteShown(lines):
                    yield from self._say_note(lines)
                case events.Refused(message):
                    voice.say("Not that" if isinstance(sitting.top, Lesson) else "Refused", message)
                case events.Changed() if isinstance(sitting.top, AtTable):
                    self._say_play(sitting.top.game, event)
                case events.CalendarShown(calendar):
                    voice.say_lines(
                        figures.calendar_in_words(calendar, type(sitting.game.game) if sitting.game else None)
                    )
                case events.GameStatisticsShown(game, details, _, can_undo_reset):
                    voice.say_lines(figures.details_in_words(game, details))
                    if can_undo_reset:
                        voice.say(f"Say undo reset {game.title} to bring back the figures from before")
                case events.Shared(_, text):
                    voice.said.append(text)
                case events.ScoresShown(tables):
                    voice.say_lines(figures.scores_in_words(tables, sitting.program.dates_scores))
                case events.ScoresUnreadable(reason):
                    voice.say(reason, "Say reset and a game's name to start afresh. The old file is kept")
                case events.StatisticsUnreadable(reason, can_reset):
                    voice.say(
                        reason,
                        "Say reset statistics to start afresh. The old file is kept" if can_reset else "",
                    )
                case events.StatisticsShown(totals, can_undo_reset, complaints):
                    voice.say_lines((*figures.statistics_in_words(totals), *complaints))
                    if can_undo_reset:
                        voice.say("Say undo reset to bring back the figures from before")
                case events.NameWanted() | events.Ended() if sitting.game:
                    self._say_ending(sitting.game, event)

    def change_program(self) -> Dialogue[None]:
        """The menu that opens is not read out."""
        happened = self.sitting.command(Go.TO_OTHER_PROGRAM)
        self.voice.say(self.sitting.program.title)
        yield from self.say(event for event in happened if not isinstance(event, Opened))

    def say_games(self) -> None:
        unfinished = self.sitting.menu.unfinished_games()
        games = self.sitting.menu.games
        titles = (f"{game.title} (unfinished)" if game in unfinished else game.title for game in games)
        self.voice.say(f"Which game? {listed(titles, 'or')}", "Say more for the other games, or help")

    def _announce(self, activity: Activity) -> Dialogue[None]:
        """An activity that lies under another is passed over, unless it is a game."""
        voice = self.voice
        match activity:
            case GameInPlay(game=game, tally=tally):
                self._result_is_said = False
                voice.say(f"{game.title}, {activity.deal_name.lower()}")
                if activity is self.sitting.top and not activity.is_over:
                    look(voice, tally, TypedLine("look", ""))
            case Review(game=game, tally=tally, plays=plays):
                voice.say(
                    f"Review of {game.title}, {deal_name(tally).lower()}, {counted(len(plays), 'step')}"
                )
            case Puzzle(game=game, tally=tally):
                voice.say(f"{game.title}, {deal_name(tally).lower()}")
                look(voice, tally, TypedLine("look", ""))
            case Offer():
                yield from self._offer(activity)
            case _ if activity is self.sitting.top is self.sitting.menu:
                self.say_games()

    def _say_note(self, lines: tuple[str, ...]) -> Dialogue[None]:
        voice = self.voice
        match top := self.sitting.top:
            case Lesson(is_at_goal=True):
                voice.say(f"Lesson in {top.game.title}", *lines, "Say done to leave")
                look(voice, top.tally, TypedLine("look", ""))
                yield from self.send("Enter")
            case Lesson() if lines == top.lines:
                keys = f"Type {' '.join(top.step.move).strip()}" if top.step else ""
                voice.say(*lines, "Say play or done" if top.playing.won else keys)
            case Puzzle() if top.solution:
                voice.say(*lines, "Say another or done")
            case Puzzle():
                voice.say(*lines, PUZZLE_WORDS if top.is_first_try else "")
            case Review():
                voice.say(*lines)

    def _say_play(self, game: Game, change: events.Changed) -> None:
        before, after, move = change.before, change.after, change.move
        is_silent = change.is_narrated or (move and move.source in game.turns)
        done = "" if is_silent else game.describe(before, move) if move else "Undone"
        self.voice.say(done, *([] if game.is_won(after) else describer_for(game).news(before, after, move)))

    def _say_ending(self, in_play: GameInPlay, event: Event) -> None:
        voice = self.voice
        match event:
            case events.NameWanted(offered):
                self._say_result(in_play)
                keeps = f"An empty line keeps {offered}" if offered else ""
                voice.say("You have made the Best Scores Table", keeps, "No declines", "Your name?")
            case events.Ended(remarks, table, place):
                self._say_result(in_play)
                if table and place is not None:
                    voice.say(f"Place {place + 1} for {table[place].name or 'no name'}")
                sending = "Send gives this result as a line of text" if in_play.is_daily else ""
                voice.say(*remarks, sending, WHAT_NEXT)

    def _say_result(self, in_play: GameInPlay) -> None:
        tally = in_play.round.tally
        if not self._result_is_said:
            heading, counts = "You have won" if tally.won else "Game over", counters(tally, as_result=True)
            self.voice.say(
                heading,
                figures.counters_in_words(counts),
                tally.game.score_remark(tally.position),
                in_play.news,
            )
        self._result_is_said = True

    def _ask(self, question: events.Asked) -> Dialogue[None]:
        text = [question.heading, " ".join(question.lines)]
        if question.quits:
            text = [*text[1:], "To keep this game for later, say exit", "End it now?"]
        finish = {"finish": "finish", "f": "finish"} if question.offers_finish else {}
        self.voice.say(*text, "Yes, finish or no?" if finish else "Yes or no?")
        answer = yield from self.voice.choose(_YES_OR_NO | finish)
        if command := {"yes": question.on_yes, "finish": Action.FINISH, "no": question.on_no}[answer]:
            yield from self.send(command)
        else:
            self.voice.say("Cancelled")

    def _offer(self, offer: Offer) -> Dialogue[None]:
        tally = offer.offered
        answers = _OFFER_ANSWERS | (dict.fromkeys(("other", "o"), "other") if offer.others else {})
        counts = figures.counters_in_words(counters(tally))
        self.voice.say(
            f"Unfinished game of {tally.game.title}: {deal_name(tally).lower()}, {counts}",
            f"{listed(dict.fromkeys(answers.values()), 'or')}?",
        )
        yield from self.send(_OFFER_COMMANDS[(yield from self.voice.choose(answers, unlisted=("menu",)))])

    def _offer_readings(self, offered: events.ReadingsOffered) -> Dialogue[None]:
        voice, count, index = self.voice, len(offered.readings), 0
        voice.say(f"{offered.name} {offered.doubt or 'has a layout that was worked out from its content'}")
        while True:
            if count > 1:
                voice.say(f"Reading {index + 1} of {count}")
            voice.say_lines(figures.scores_in_words(offered.readings[index], offered.dated))
            naming = {"columns": "columns"} if offered.can_name_columns else {}
            voice.say(offered.omissions[index], "To put it right yourself, say columns" if naming else "")
            voice.say("Is this right?", "Yes, next or no?" if count > 1 else "Yes or no?")
            answer = yield from voice.choose(_YES_OR_NO | ({"next": "next"} if count > 1 else {}) | naming)
            if answer != "next":
                break
            index = (index + 1) % count
        if answer == "yes":
            yield from self.send(ChooseReading(index + 1))
        elif answer == "columns":
            yield from self.send(NameColumns(index + 1))
        else:
            voice.say("Cancelled")

    def _offer_past_games(self, page: events.PastGamesShown) -> Dialogue[None]:
        voice, games = (
            self.voice,
            {str(number): past for number, past in enumerate(page.games, page.first + 1)},
        )
        if not games:
            voice.say("No game has been finished yet")
            return
        voice.say_lines(f"{number}: {figures.past_game_in_words(past)}" for number, past in games.items())
        following = page.first + len(games)
        voice.say(f"Say a number to review that game{', more' if following < page.total else ''} or done")
        word = (yield from voice.line()).word
        if past := games.get(word):
            yield from self.send(OpenReview(past.game, past.deal, past.keys))
        elif word == "more" and following < page.total:
            yield from self.send(ShowPastGames(following, GAMES_AT_ONCE, page.game))
        elif word.isdecimal() and len(word) < 9 and 0 < int(word) <= page.total:
            yield from self.send(ShowPastGames(int(word) - 1, GAMES_AT_ONCE, page.game))
        else:
            self.say_where()

    def say_where(self) -> None:
        """Say where the player is, on coming back from something else."""
        if isinstance(self.sitting.top, Review):
            self.voice.say("Back in the review")
        elif not (in_play := self.sitting.game):
            self.voice.say("Which game?")
        elif in_play.name_wanted:
            self.voice.say("Your name?")
        else:
            self.voice.say(WHAT_NEXT if in_play.is_over else f"Back in {in_play.game.title}")
