"""The view models of forms. Their docstrings are published in OpenAPI."""

from typing import Literal

from pydantic import BaseModel, Field

FieldValue = str | int | list[str]


class FormOption(BaseModel):
    """One option of a field. A value holds its `id`."""

    id: str
    label: str
    text: str = Field(default="", description="What it is or does.")
    group: str = Field(default="", description="The heading that it is listed under.")
    price: int | None = None
    disabled_reason: str = Field(default="", description="Why it cannot be chosen, if so.")
    character: str | None = Field(default=None, description="It applies only if `who` is this id.")


class Budget(BaseModel):
    """The limit on the total price of a field's selected options."""

    currency: str
    amount: int


class FormField(BaseModel):
    """One input. Its value is an option's id, a list of ids, a whole number or a text."""

    name: str
    label: str
    kind: Literal["choice", "choices", "number", "text"]
    text: str = Field(default="", description="An explanation.")
    required: bool = True
    options: list[FormOption] = []
    minimum: int = Field(default=0, description="Of a number, or of the count of choices.")
    maximum: int | None = None
    allows_repeats: bool = Field(default=False, description="An id may be listed more than once.")
    budget: Budget | None = None


class FormStep(BaseModel):
    """One page of a builder."""

    title: str
    text: str = ""
    fields: list[FormField]


class Form(BaseModel):
    """A form, which the command `form` submits."""

    id: str
    title: str
    gm_only: bool = False
    builder: bool = Field(
        default=False, description="Its fields depend on its values: get them from its `/steps`."
    )
    fields: list[FormField] = []
