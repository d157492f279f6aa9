"""Sends commands to the Sitting, says the events that come back, and gets the answers to its questions."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from programs.cards.game import Game
from programs.plain import figures
from programs.plain.conversation import Dialogue, TypedLine, Voice
from programs.plain.describing.registry import describer_for
from programs.plain.looking import look
from programs.plain.speech import listed
from programs.play import events
from programs.play.commands import (
    Action,
    ChooseReading,
    Command,
    Go,
    Interruption,
    LessonKey,
    OfferAnswer,
    OpenReview,
    PuzzleAction,
    ShowPastGames,
)
from programs.play.events import Event
from programs.play.sitting import Sitting
from programs.play.table.session import Session
from programs.play.wording import counted, counters, deal_name

if TYPE_CHECKING:
    from programs.play.coach.lesson import Lesson

WHAT_NEXT = "Say new, restart, review, menu or quit"
REVIEW_WORDS = "Say next, back, first, last, a step's number, look, summary, mistake, try, play, send or done"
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

    def send(self, command: Command) -> Dialogue[list[Event]]:
        """Carry a command through, waiting for the solver if need be.

        Return the events that it first gave.
        """
        voice, sitting = self.voice, self.sitting
        yield from self.say(happened := sitting.command(command))
        while sitting.thinking:
            if (yield from voice.wait_for_solver()):
                yield from self.say(sitting.poll())
            elif sitting.review or sitting.puzzle:
                break
            else:
                sitting.command(Interruption.STOP if sitting.session else PuzzleAction.CLOSE)
                voice.say("Stopped")
        if (session := sitting.session) and session.autoplay and not session.demonstrating:
            voice.say(f"Finished in {counted(len(session.autoplay), 'play')}")
        while session and session.autoplay:
            yield from self.say(event for event in sitting.step() if not isinstance(event, events.Changed))
        return happened

    def say(self, happened: Iterable[Event]) -> Dialogue[None]:
        voice, sitting = self.voice, self.sitting
        for event in happened:
            match event:
                case events.Told(message) | events.Failed(_, message):
                    voice.say(message)
                case events.Explained(heading, lines):
                    voice.say(heading, *lines)
                case events.Imported(lines, can_undo):
                    voice.say(*lines, "Say undo import to take it back" * can_undo)
                case events.Asked():
                    yield from self._ask(event)
                case events.Offered():
                    yield from self._offer(event)
                case events.ReadingsOffered():
                    yield from self._offer_readings(event)
                case events.PastGamesShown():
                    yield from self._offer_past_games(event)
                case events.AtMenu():
                    self.say_games()
                case events.ReviewOpened() if review := sitting.review:
                    deal = deal_name(review.tally).lower()
                    voice.say(f"Review of {review.game.title}, {deal}, {counted(len(review.plays), 'step')}")
                case events.Judged(summary):
                    voice.say_lines((*summary, REVIEW_WORDS))
                case events.MarkShown(lines):
                    voice.say(*lines)
                case events.PuzzleSet(lines) if puzzle := sitting.puzzle:
                    voice.say(f"{puzzle.game.title}, {deal_name(puzzle.tally).lower()}")
                    look(voice, puzzle.tally, TypedLine("look", ""))
                    voice.say(*lines, PUZZLE_WORDS)
                case events.PuzzleAnswered(lines) if puzzle := sitting.puzzle:
                    voice.say(*lines, "Say another or done" * puzzle.is_over)
                case events.LessonShown() | events.Changed() | events.Refused() if lesson := sitting.lesson:
                    yield from self._say_in_lesson(lesson, event)
                case events.CalendarShown(calendar):
                    voice.say_lines(figures.calendar_in_words(calendar))
                case events.GameStatisticsShown(game, details, _, can_undo_reset):
                    voice.say_lines(figures.details_in_words(game, details))
                    voice.say(
                        f"Say undo reset {game.title} to bring back the figures from before" * can_undo_reset
                    )
                case events.Shared(_, text):
                    voice.said.append(text)
                case events.ScoresShown(tables):
                    voice.say_lines(figures.scores_in_words(tables, sitting.program.dates_scores))
                case events.ScoresUnreadable(reason):
                    voice.say(reason, "Say reset and a game's name to start afresh. The old file is kept")
                case events.StatisticsUnreadable(reason, can_reset):
                    voice.say(
                        reason, "Say reset statistics to start afresh. The old file is kept" * can_reset
                    )
                case events.StatisticsShown(totals, can_undo_reset, complaints):
                    voice.say_lines((*figures.statistics_in_words(totals), *complaints))
                    voice.say("Say undo reset to bring back the figures from before" * can_undo_reset)
                case _ if sitting.session:
                    self._say_at_table(sitting.session, event)

    def say_games(self) -> None:
        unfinished = self.sitting.unfinished_games()
        titles = (game.title + " (unfinished)" * (game in unfinished) for game in self.sitting.program.games)
        self.voice.say(f"Which game? {listed(titles, 'or')}", "Or say help")

    def _say_in_lesson(self, lesson: "Lesson", event: Event) -> Dialogue[None]:
        voice = self.voice
        if isinstance(event, events.Refused):
            voice.say("Not that", event.message)
        elif not isinstance(event, events.LessonShown):
            self._say_play(lesson.game, event)
        elif lesson.is_at_goal:
            voice.say(f"Lesson in {lesson.game.title}", *event.lines, "Say done to leave")
            look(voice, lesson.playing.tally, TypedLine("look", ""))
            yield from self.send(LessonKey("Enter"))
        else:
            keys = f"Type {' '.join(lesson.step.move).strip()}" if lesson.step else ""
            voice.say(*event.lines, keys, "Say play or done" * lesson.playing.won)

    def _say_play(self, game: Game, event: Event) -> None:
        if isinstance(event, events.Refused):
            self.voice.say(f"Refused. {event.message}")
        elif isinstance(event, events.Changed):
            before, after, move = event.before, event.after, event.move
            is_silent = event.is_narrated or (move and move.source in game.turns)
            done = "" if is_silent else game.describe(before, move) if move else "Undone"
            self.voice.say(
                done, *([] if game.is_won(after) else describer_for(game).news(before, after, move))
            )

    def _say_at_table(self, session: Session, event: Event) -> None:
        voice, game, tally = self.voice, session.round.game, session.round.tally
        match event:
            case events.Began():
                self._result_is_said = False
                voice.say(f"{game.title}, {session.deal_name.lower()}")
                if not session.is_over:
                    look(voice, tally, TypedLine("look", ""))
            case events.Changed() | events.Refused():
                self._say_play(game, event)
            case events.NameWanted(offered):
                self._say_result(session)
                keeps = f"An empty line keeps {offered}" if offered else ""
                voice.say("You have made the Best Scores Table", keeps, "No declines", "Your name?")
            case events.Ended(remarks, table, place):
                self._say_result(session)
                if table and place is not None:
                    voice.say(f"Place {place + 1} for {table[place].name or 'no name'}")
                voice.say(*remarks, "Send gives this result as a line of text" * session.is_daily, WHAT_NEXT)

    def _say_result(self, session: Session) -> None:
        tally = session.round.tally
        if not self._result_is_said:
            heading, counts = "You have won" if tally.won else "Game over", counters(tally, as_result=True)
            self.voice.say(
                heading, figures.counters_in_words(counts), tally.game.score_remark(tally.position)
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

    def _offer(self, offer: events.Offered) -> Dialogue[None]:
        tally = offer.tally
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
            voice.say(f"Reading {index + 1} of {count}" * (count > 1))
            voice.say_lines(figures.scores_in_words(offered.readings[index], offered.dated))
            voice.say("Is this right?", "Yes, next or no?" if count > 1 else "Yes or no?")
            answer = yield from voice.choose(_YES_OR_NO | ({"next": "next"} if count > 1 else {}))
            if answer != "next":
                break
            index = (index + 1) % count
        if answer == "yes":
            yield from self.send(ChooseReading(index + 1))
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
        voice.say(f"Say a number to review that game{', more' * (following < page.total)} or done")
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
        if not (session := self.sitting.session):
            self.voice.say("Which game?")
        elif session.name_wanted:
            self.voice.say("Your name?")
        else:
            self.voice.say(WHAT_NEXT if session.is_over else f"Back in {session.round.game.title}")
