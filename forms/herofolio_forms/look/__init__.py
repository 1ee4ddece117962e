"""How the window looks: its theme, icons and lengths."""
