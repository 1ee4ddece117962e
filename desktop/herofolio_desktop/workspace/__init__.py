"""What the tabs and the start screen may use of the window, and the jobs that they share."""
