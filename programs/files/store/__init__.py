"""Folders, locks and safe writes, whatever a file holds."""
