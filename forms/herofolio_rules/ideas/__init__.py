"""What all games share in making a character up."""
