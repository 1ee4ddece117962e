"""A fillable sheet's fields, and their scripts."""
