"""All that is stored for the player: characters, versions, recovery and settings. No Qt."""
