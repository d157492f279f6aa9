"""Recognises the files of 1993, and works out their layouts."""
