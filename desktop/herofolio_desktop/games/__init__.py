"""What a game is, the registry that holds games, and the games that come with Herofolio."""
