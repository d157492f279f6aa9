"""Both programs in a browser, behind a DOS prompt."""
