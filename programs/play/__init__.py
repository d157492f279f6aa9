"""The middle layer. A front end sends commands to one `Sitting`, and shows the events that come back."""
