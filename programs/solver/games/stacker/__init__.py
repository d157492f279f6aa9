"""The solver for Stacker."""
