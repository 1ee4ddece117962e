"""A floor: what pydantic costs a program that has one model, of one field."""

from herofolio_rules.tuning import garbage, imports

garbage.begin_loading()
imports.skip_pydantic_plugins()

from pydantic import BaseModel, Field  # noqa: E402


class Named(BaseModel):
    name: str = Field("", max_length=10)
