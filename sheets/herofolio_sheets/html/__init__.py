"""The pocket sheet: one web page for a phone, from the same nodes as the printed pages."""
