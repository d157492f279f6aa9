"""PATIENCE 10 and PATIENCE ABROAD. Their commands and files are public; every name in here is internal."""

__version__ = "2.1.0"
