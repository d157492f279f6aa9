"""The help screens. Their text is in the .txt files here; `pages` describes its form."""
