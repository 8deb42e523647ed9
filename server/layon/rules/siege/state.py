"""A siege as it stands. No unrevealed spend or die is kept here: those stay in their prompts (T5)."""

from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from layon.rules.character import Entry
from layon.rules.draft import Draft
from layon.rules.refusal import Invalid
from layon.rules.scene import Scene
from layon.rules.siege.contest import Result, Side, Track, moved, other
from layon.rules.siege.plan import Dice, Plan, Words

OfferKind = Literal["ability", "civilian", "setting", "other"]
Fate = Literal["escaped", "hidden", "captured", "turned", "dead"]
Reason = Literal["lead", "dawn", "fallen", "called"]


class Offer(Struct, frozen=True, omit_defaults=True):
    id: str
    character: str
    kind: OfferKind
    points: int
    why: str
    ability: str | None = None
    paid: Entry | None = None  # what approval took off the sheet


class Roll(Struct, frozen=True):
    die: int
    spend: int
    difficulty: int
    margin: int


class Hit(Struct, frozen=True):
    character: str
    track: Track
    amount: int


class Round(Struct, frozen=True, omit_defaults=True):
    number: int
    spotlight: str
    action: Words
    difficulty: dict[Side, int]  # wounds included
    wounds: int
    dice: Dice
    resting: tuple[str, ...] = ()  # on a break as the round began (T3)
    agents_spend: bool = False  # whether they were asked
    rolls: dict[Side, Roll] = {}
    result: Result | None = None
    offered: int = 0  # how far the dice would move the Lead
    refusals: int = 0
    took: Literal["lead", "asset", "hit"] | None = None
    moved: int = 0  # how far it really went
    asset: int | None = None  # which force lost a member
    drained: int = 0  # what that really cost the enemy's pool
    hit: Hit | None = None  # proposed, until `took` says that it landed


class Caption(Struct, frozen=True):
    text: str
    character: str | None = None


class Moment(Struct, frozen=True):
    title: str
    text: str
    effects: tuple[str, ...] = ()


class Ordeal(Struct, frozen=True):
    """What defeat did to one agent (S10)."""

    character: str
    resting: bool = False
    track: Track | None = None
    die: int | None = None
    amount: int | None = None
    fate: Fate | None = None

    @property
    def over(self) -> bool:
        return self.amount is not None or self.fate == "dead"


class Siege(Scene, frozen=True, kw_only=True, tag="siege"):
    plan: Plan
    lead: int
    pools: dict[Side, int]
    losses: tuple[int, ...]  # members destroyed, force by force
    pending: tuple[Offer, ...] = ()
    mustered: tuple[Offer, ...] = ()
    latest: Round | None = None
    trail: tuple[int, ...] = ()  # the Lead as each recent round began
    spotlights: dict[str, int] = field(default_factory=dict)  # the round in which each agent last had it
    conditions: dict[str, tuple[str, ...]] = field(default_factory=dict)  # kept up from the sheets
    standing: tuple[str, ...] = ()  # who was in action when play last went on (S9)
    tolls: dict[str, dict[str, int]] = field(default_factory=dict)  # to each sheet, by `value_key`
    caption: Caption | None = None
    moment: Moment | None = None
    winner: Side | None = None
    reason: Reason | None = None
    ordeals: tuple[Ordeal, ...] = ()

    @property
    def round(self) -> int:
        return self.latest.number if self.latest else 0

    @property
    def agents(self) -> Side:
        return self.plan.agents_are

    @property
    def enemy(self) -> Side:
        return other(self.plan.agents_are)

    @property
    def decided(self) -> bool:
        return self.phase in ("aftermath", "ended")

    def called(self, side: Side) -> str:
        """A side's name, as it begins a sentence."""
        return "The agents" if side == self.agents else self.plan.enemy

    def lead_after(self, move: int) -> int:
        return moved(self.lead, move, self.plan.goal)

    def with_points(self, side: Side, points: int) -> "Siege":
        return replace(self, pools=self.pools | {side: max(0, self.pools[side] + points)})

    def with_loss(self, force: int, members: int) -> "Siege":
        losses = [lost + members * (place == force) for place, lost in enumerate(self.losses)]
        return replace(self, losses=tuple(losses))

    def with_toll(self, character: str, key: str, amount: int) -> "Siege":
        own = self.tolls.get(character, {})
        own = {name: net for name, net in (own | {key: own.get(key, 0) + amount}).items() if net}
        return replace(self, tolls={id: toll for id, toll in (self.tolls | {character: own}).items() if toll})


def under_way(draft: Draft, id: str) -> Siege:
    """The siege that a command names, if it has been opened and is not yet decided."""
    siege = draft.scene(id, Siege)
    if siege.prepared:
        raise Invalid("That siege has not been opened yet.")
    if siege.decided:
        raise Invalid("That siege is over.")
    return siege
