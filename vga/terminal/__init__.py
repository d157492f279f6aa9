"""The display in a POSIX terminal, by termios and ANSI sequences."""
