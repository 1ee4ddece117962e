"""The widgets of a party's screen. They know nothing of files or tabs."""
