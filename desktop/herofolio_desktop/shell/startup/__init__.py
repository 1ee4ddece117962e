"""What happens when the window opens: one instance, the last tabs, and notices."""
