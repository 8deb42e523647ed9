"""What a Director prepares: the forces (S1), the stakes and the way the siege is played."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from layon.rules.reading import Count, Name, Number, Text
from layon.rules.refusal import Invalid
from layon.rules.siege.contest import Side

Dice = Literal["server", "table"]


class Force(Struct, frozen=True, omit_defaults=True):
    name: Name
    kind: Literal["mook", "leader", "supernatural", "equipment"]
    count: Count
    aberrance: Count | None = None
    asset: bool | None = None

    @property
    def worth(self) -> int:
        each = {"mook": 1, "leader": 2, "supernatural": (self.aberrance or 0) // 2, "equipment": 0}
        return each[self.kind] * self.count

    @property
    def matters(self) -> bool:
        """Whether its members are assets (S6)."""
        return self.kind != "mook" if self.asset is None else self.asset


class Words(Struct, frozen=True):
    """A line for each side."""

    attacker: Text = ""
    defender: Text = ""


class Card(Struct, frozen=True, kw_only=True):
    """A Thrilling moment (S12), with what it adjusts."""

    title: Name
    text: Text = ""
    lead: Number = 0
    attacker: Number = 0
    defender: Number = 0
    stability: Count = 0


class Plan(Struct, frozen=True, kw_only=True):
    name: Name
    forces: Annotated[tuple[Force, ...], Meta(max_length=100)]
    pool: Count | None = None  # overwrites the forces' total
    lead: Number = 5
    goal: Number = 10
    dust: bool = False
    dawn: Annotated[int, Meta(ge=1, le=1000)] | None = None
    dice: Dice = "server"
    agents_are: Side = "defender"
    enemy: Name = "The enemy"
    setting: Text = ""
    victory: Words = Words()
    notes: Text = ""
    moments: Annotated[tuple[Card, ...], Meta(max_length=20)] = ()

    @property
    def enemy_pool(self) -> int:
        return sum(force.worth for force in self.forces) if self.pool is None else self.pool


def checked(plan: Plan) -> Plan:
    """The plan alone, without the other arguments that came with it, if it can be played."""
    if not 0 < plan.lead < plan.goal:
        raise Invalid(f"The Lead must start above 0 and below the goal: it is {plan.lead}, of {plan.goal}.")
    for force in plan.forces:
        if force.kind == "supernatural" and force.aberrance is None:
            raise Invalid(f"“{force.name}” is supernatural, so it needs an Aberrance.")
    return Plan(**{field: getattr(plan, field) for field in Plan.__struct_fields__})
