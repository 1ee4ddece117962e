"""Drawing shapes and text on a PDF's page. A game's ornament is made with these."""
