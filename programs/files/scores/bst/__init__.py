"""The bytes of a .BST, by a layout."""
