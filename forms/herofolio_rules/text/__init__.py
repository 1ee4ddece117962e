"""What players type: reading numbers, and putting names in order and finding them.

Nothing here imports a model, so the start screen can use it.
"""
