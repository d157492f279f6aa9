"""Turns the Sitting's events into screens and boxes. Each screen is imported when it is first needed."""

from functools import partial

from programs.play import events
from programs.play.activities.activity import Activity, Opened
from programs.play.commands import Action, AfterImport
from programs.play.events import Event
from programs.screens.app import App, Guidance
from programs.screens.main_menu import back_to_menu
from programs.screens.sending import SendingBox


def show_events(app: App, happened: list[Event]) -> None:
    """The open screens get each event first, from the top down."""
    closed = (at for at, screen in enumerate(app.screens) if screen.activity not in app.sitting.activities)
    del app.screens[next(closed, len(app.screens)) :]
    told = (
        Guidance(event.message) if isinstance(event, events.Coached) else event.message
        for event in happened
        if isinstance(event, events.Told | events.Refused)
    )
    if messages := list(dict.fromkeys(told)):
        app.message, app.waiting_messages = messages[-1], messages[:-1]
    for index, event in enumerate(happened := _with_changes_joined(happened)):
        if isinstance(event, events.Imported):
            _report_import(app, event, then=happened[index + 1 :])
            return
        is_shown = isinstance(event, events.Told) or any(screen.show(event) for screen in app.screens[::-1])
        if isinstance(event, Opened):
            _open_activity(app, event.activity)
        elif not (is_shown or _open_screen(app, event)):
            _open_box(app, event)


def _with_changes_joined(happened: list[Event]) -> list[Event]:
    """Cards that one key has moved float together."""
    changes = [event for event in happened if isinstance(event, events.Changed)]
    if len(changes) < 2:
        return happened
    others = [event for event in happened if not isinstance(event, events.Changed)]
    return [events.Changed(changes[0].before, changes[-1].after), *others]


def _open_activity(app: App, activity: Activity) -> None:
    if activity is app.sitting.menu or not app.screens:
        back_to_menu(app)
    if activity is app.sitting.menu or activity not in app.sitting.activities:
        return
    from programs.screens.table.opening import open_game

    if not open_game(app, activity):
        from programs.screens.coach_screens import screen_of

        app.open(screen_of(app, activity))


def _open_screen(app: App, event: Event) -> bool:
    match event:
        case events.CalendarShown(calendar):
            from programs.screens.calendar import CalendarScreen

            app.open(CalendarScreen(app, calendar))
        case events.Shared(noun, text):
            app.open(SendingBox(app, noun, text))
        case events.GameStatisticsShown():
            from programs.screens.statistics.game_page import GamePage

            app.open(GamePage(app, event))
        case events.ReadingsOffered():
            from programs.screens.scores.readings import ReadingsScreen

            app.open(ReadingsScreen(app, event))
        case events.ColumnsShown():
            from programs.screens.scores.columns import ColumnsScreen

            app.open(ColumnsScreen(app, event))
        case events.StatisticsShown() | events.StatisticsUnreadable():
            from programs.screens.statistics.overview import open_overview

            open_overview(app, event)
        case events.PastGamesShown():
            from programs.screens.statistics.past_games import past_games_box

            app.open(past_games_box(app, event))
        case _:
            return False
    return True


def _report_import(app: App, report: events.Imported, then: list[Event]) -> None:
    """Any further question waits until the report has been read."""
    from programs.screens.boxes import notify

    undoing = {"&Undo": partial(app.send, AfterImport.UNDO)} if report.can_undo else {}
    notify(app, "Import", *report.lines, choices={**undoing, "&Continue": partial(app.show, then)})


def _open_box(app: App, event: Event) -> None:
    from programs.screens.boxes import Box, notify, prose

    match event:
        case events.Explained(heading, lines):
            notify(app, heading, *lines)
        case events.Failed(heading, reason):
            notify(app, heading, f"{reason}.")
        case events.Asked(heading, lines, on_yes, on_no):
            answers = {
                "&Yes": on_yes,
                **({"&Finish": Action.FINISH} if event.offers_finish else {}),
                "&No": on_no,
            }
            choices = {
                label: partial(app.send, answer) if answer else None for label, answer in answers.items()
            }
            box = Box(app, [heading, *([""] if lines else []), *prose(*lines)], choices)
            box.unlisted = () if app.shows_additions else ("&Finish",)
            app.open(box)
