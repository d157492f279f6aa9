"""The two System SetUp screens."""
