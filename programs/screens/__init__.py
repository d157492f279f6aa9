"""Everything that the player sees and touches. The two programs differ only by their `Program`."""
