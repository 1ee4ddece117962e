"""All that is stored: the models, their file format, and editing and merging them."""
