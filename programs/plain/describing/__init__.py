"""Each kind of table in words. Only cards that the screen would show are named."""
