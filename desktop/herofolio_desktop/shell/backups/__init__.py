"""The ways back: backups of the whole library, and the files that were replaced."""
