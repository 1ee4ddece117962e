"""A sheet as Markdown or as plain text, from the same nodes as its pages."""
