"""Making and advancing a character in ARRGS."""
