"""Qt forms bound to the models: a kit of widgets, and a form for each game."""
