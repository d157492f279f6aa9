"""Finds the screen of a review, a lesson or a puzzle. A game's first frame needs none of them."""

from programs.play.activities.activity import Activity
from programs.play.activities.lesson import Lesson
from programs.play.activities.practice import Practice
from programs.play.activities.puzzle import Puzzle
from programs.play.activities.review import Review
from programs.screens.app import App
from programs.screens.layer import Layer
from programs.screens.lesson import LessonScreen
from programs.screens.review.puzzle import PracticeScreen, PuzzleScreen
from programs.screens.review.screen import ReviewScreen


def screen_of(app: App, activity: Activity) -> Layer:
    match activity:
        case Review():
            return ReviewScreen(app, activity)
        case Lesson():
            return LessonScreen(app, activity)
        case Puzzle():
            return PuzzleScreen(app, activity)
        case Practice():
            return PracticeScreen(app, activity)
    raise TypeError(f"no screen shows {activity.name}")
