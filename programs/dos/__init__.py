"""The DOS prompt, for the window, the terminal, words and the site alike."""
