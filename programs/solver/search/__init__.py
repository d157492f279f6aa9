"""What the games' searches share: the drivers, their budgets, and compact states."""
