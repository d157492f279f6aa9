"""Cards, deals, what a game must provide, and what a player sees. Knows no screen, file or calendar."""
