"""Starting as other apps do: from the desktop's menu, or from a folder that needs no Python."""
