"""The file of each game that is unfinished, or whose result is not yet recorded."""
