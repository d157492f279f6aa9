"""A folder for each game, with its `search` and its `advice`. A game may lack either, or both."""
