"""The sheet of any game file, composed from what the file describes."""
