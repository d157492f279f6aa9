"""What the programs keep: best scores, settings, saved games and statistics."""
