"""Both programs in a browser, behind a DOS prompt. docs/site.md has the design."""
