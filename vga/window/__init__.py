"""The display in a desktop window, on pygame-ce."""
