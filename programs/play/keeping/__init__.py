"""Unfinished games, results and marks of help, on their way to the files."""
