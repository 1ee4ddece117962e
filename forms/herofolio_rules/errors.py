"""The one kind of failure that is shown to a person."""


class HerofolioError(Exception):
    """Something couldn't be done. The message is complete, plain, and fit to show as it is."""
