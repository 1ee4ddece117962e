"""What ties widgets to an open document, and to its undo history."""
