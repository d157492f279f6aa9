"""One game in play."""
