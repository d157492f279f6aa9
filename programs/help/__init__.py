"""The help, which every front end shows in its own way."""
