"""The Best Scores Tables on disk, and their import and export."""
