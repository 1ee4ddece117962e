"""A floor: what pydantic costs a program that has one model, of one field."""

from herofolio_rules import tuning

tuning.begin()
tuning.prepare_for_sheets()

from pydantic import BaseModel, Field  # noqa: E402


class Named(BaseModel):
    name: str = Field("", max_length=10)
