"""One module a game: its deal, rules, score, commands and layout. `families` has what games share."""
