"""View models of sheets and shared state, with which the web page renders any game."""

from pydantic import BaseModel, Field


class Boxes(BaseModel):
    """The marked and total boxes of a track."""

    marked: int
    size: int


class Standing(BaseModel):
    """A character's reputation with one faction."""

    level: int
    prestige: int
    notoriety: int


class Row(BaseModel):
    """A label with a text or a track."""

    label: str
    text: str = ""
    track: Boxes | None = None


class Section(BaseModel):
    """A titled list of rows."""

    title: str
    rows: list[Row]


class Status(BaseModel):
    """What a fight needs to know about a character, besides the tracks."""

    active: bool = Field(default=True, description="In the scene and able to act.")
    conditions: list[str] = Field(default=[], description='Such as "Shaken" or "Dead".')
    resources: dict[str, int] = Field(default={}, description="What can be spent, by name.")


class Character(BaseModel):
    """The view of one sheet."""

    id: str = Field(default="", description="What commands name them by. A rename keeps it.")
    name: str
    title: str = Field(default="", description="What they are, such as a playbook.")
    status: Status = Status()
    stats: dict[str, int] = {}
    tracks: dict[str, Boxes] = {}
    pools: list[str] = Field(default=[], description="The tracks that count what remains.")
    reputation: dict[str, Standing] = {}
    sections: list[Section] = Field(default=[], description="The whole sheet, ready to draw.")


class Place(BaseModel):
    """A location on the campaign map."""

    name: str
    x: float = Field(description="From 0 to 1, west to east.")
    y: float = Field(description="From 0 to 1, north to south.")
    control: str = ""
    colour: int | None = Field(default=None, description="A fixed index for `control`.")
    notes: list[str] = []
    paths: list[str] = Field(default=[], description="The names of the places next to this one.")
    here: bool = False


class RuleCard(BaseModel):
    """The reminder text of one rule."""

    id: str
    name: str
    kind: str
    text: str
    page: int | None
    details: list[str] = Field(default=[], description="The other parts of the rule.")
