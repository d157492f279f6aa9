"""The Best Scores Tables on the screen."""
