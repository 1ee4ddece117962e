"""Random characters for any game file: chance fills what is open, and then mends what is wrong."""
