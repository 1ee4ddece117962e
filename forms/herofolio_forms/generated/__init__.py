"""The form and the Play view of any game file, composed from what the file describes."""
