"""ARRGS at the table."""
