"""What 1993 did not have, all behind the Tab key."""
