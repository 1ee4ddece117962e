"""Words and numbers as people write them: wording, reading numbers, order and search."""
