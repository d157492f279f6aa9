"""What the command line and the DOS prompt share: their arguments, and the tasks that need no screen."""
