"""What the player can be doing. The Sitting keeps a stack of these, with the menu at the bottom."""
