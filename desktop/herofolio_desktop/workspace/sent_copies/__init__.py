"""A copy for somebody else: what goes into it, the list that says so, and writing it."""
