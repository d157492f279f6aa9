"""Scores, statistics and settings as plain values, which the files hold and the front ends show."""
