"""Each module has a `plan(known)`: the moves to make next, which end in a gain. See `registry.Adviser`."""
