"""The widgets that forms are composed from. Those that take a `Form` are bound to it."""
