"""The welcome, and the library's cards."""
