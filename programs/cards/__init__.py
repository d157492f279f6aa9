"""Cards, deals, what a game must provide, and a game in play. Knows no screen, file or calendar."""
