"""Making up a character for ARRGS."""
