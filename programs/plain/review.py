"""Going through a finished game, and choosing one of the past games."""

from programs.files.store.disk import FileError
from programs.plain.conversation import Dialogue, Voice
from programs.plain.describing.registry import describer_for
from programs.plain.looking import look
from programs.play.coach.review import Review
from programs.play.dealer import Dealer
from programs.play.profile import Profile
from programs.play.table.session import Session
from programs.play.wording import counted, deal_name

_WORDS = "Say next, back, first, last, a play's number, look, mistake, play, send or done"
_GAMES_AT_ONCE = 10


def go_through(voice: Voice, dealer: Dealer, review: Review) -> Dialogue[Session | None]:
    """Gives a session if the player plays on."""
    deal = deal_name(review.tally).lower()
    voice.say(f"Review of {review.game.title}, {deal}, {counted(len(review.plays), 'play')}")
    try:
        review.begin()
        yield from _findings(voice, review)
        voice.say(review.summary(), _WORDS)
        while (order := (yield from voice.order())).word not in ("done", "quit", "q", "menu"):
            match order.word:
                case "next" | "n" | "":
                    _step(voice, review)
                case "back" | "b":
                    _jump(voice, review, review.index - 1)
                case "first" | "last":
                    _jump(voice, review, 0 if order.word == "first" else len(review.plays))
                case number if number.isdecimal() and len(number) < 9:
                    _jump(voice, review, int(number) - 1)
                case "mistake" | "m":
                    yield from _findings(voice, review)
                    dealer.show_mistake(review)
                    voice.say(review.summary(), *review.details())
                case "play" if review.tally.won:
                    voice.say("Nothing is left to play from here")
                case "play":
                    voice.say("Playing on, as a game that has had help")
                    return dealer.play_on(review)
                case "send":
                    voice.said.append(review.to_send or "A game with the rules off can't be sent.")
                case _ if not look(voice, review.tally, order):
                    voice.say(_WORDS)
    finally:
        review.close()
    return None


def _findings(voice: Voice, review: Review) -> Dialogue[None]:
    review.poll()
    while review.thinking and (yield from voice.wait_for_solver()):
        review.poll()


def _step(voice: Voice, review: Review) -> None:
    before, move, play = review.tally.position, review.next_play, review.about_next_play()
    if move is None:
        voice.say(play)
        return
    review.go_to(review.index + 1)
    voice.say(
        f"Play {review.index}: {play}", *describer_for(review.game).news(before, review.tally.position, move)
    )


def _jump(voice: Voice, review: Review, index: int) -> None:
    review.go_to(index)
    where = f"Before play {review.index + 1}: " if review.next_play else ""
    voice.say(where + review.about_next_play())


def choose_past_game(voice: Voice, profile: Profile, dealer: Dealer) -> Dialogue[Session | None]:
    try:
        games = dict(enumerate(profile.past_games.newest_first(), 1))
    except FileError as error:
        voice.say(str(error))
        return None
    if not games:
        voice.say("No game has been finished yet")
    for first in range(1, len(games) + 1, _GAMES_AT_ONCE):
        for number in range(first, min(first + _GAMES_AT_ONCE, len(games) + 1)):
            past = games[number]
            deal = f"deal {past.deal.number}" if past.deal.number else "own deck"
            voice.say(
                f"{number}: {past.game.title}, {deal}, {past.result.lower()}, score {past.score}, {past.date}"
            )
        more = ", more" if first + _GAMES_AT_ONCE <= len(games) else ""
        voice.say(f"Say a number to review that game{more} or done")
        word = (yield from voice.order()).word
        if chosen := next((past for number, past in games.items() if word == str(number)), None):
            try:
                review = dealer.review(chosen.game, chosen.deal, chosen.keys)
            except ValueError as error:
                voice.say(f"No review: {error}")
                break
            return (yield from go_through(voice, dealer, review))
        if word != "more":
            break
    return None
