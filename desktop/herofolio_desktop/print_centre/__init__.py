"""The print screen, the preview, and printing.

Sheets are made by a *worker*: a second copy of the program, which the window talks to through a
`Channel`. The preview has one worker for as long as the window is open, and each task has its own.
"""
