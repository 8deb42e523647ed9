"""A character at the table: the sheet as it stands, and what the table remembers about them."""

from msgspec import Struct

from layon.rules.scene import Scene
from layon.rules.sheet import BARE_HANDS, Category, Level, Sheet, Weapon


class Entry(Struct, frozen=True, omit_defaults=True):
    """One thing really taken from a sheet or dealt to it, with all that is needed to reverse it."""

    character: str
    field: str  # a category of Traits, or the name of a sheet's field
    amount: int
    name: str = ""  # which Trait, Ability, pool or counter
    place: int = 0  # where a Trait stood in its list, or what a number was
    edition: int = 0
    cause: str = ""


class Mark(Struct, frozen=True):
    """A change made to a sheet outside a challenge, which a Narrator can reverse."""

    id: str
    text: str
    entries: tuple[Entry, ...]
    restored: Category | None = None
    steeled: bool = False


class Character(Struct, frozen=True, omit_defaults=True):
    id: str
    sheet: Sheet  # current values, with the track always filled in
    full: Sheet  # what a refresh goes back to
    seat: str  # the seat that the join card opens
    scene: str | None = None
    alias: str | None = None
    hidden: bool = False
    seen_by: tuple[str, ...] = ()  # who has met them in private, hidden though they are
    automatic: bool = False
    on_break: bool = False
    retest_offers: bool = True
    steeled: bool = False  # wound penalties are set aside for the next turn (B15)
    restored: tuple[Category, ...] = ()  # categories that Willpower restored tonight (B15)
    editions: dict[str, int] = {}  # how often each value was set by hand, so that undo can skip it
    marks: tuple[Mark, ...] = ()

    @property
    def key(self) -> str:
        return f"character/{self.id}"

    @property
    def name(self) -> str:
        """The name that everyone may know."""
        return self.alias or self.sheet.name

    def hidden_in(self, scene: Scene) -> bool:
        return self.hidden and not (scene.private and set(scene.characters) <= set(self.seen_by))

    @property
    def level(self) -> Level:
        track = self.sheet.track or ()
        return track[self.sheet.wounds] if self.sheet.wounds < len(track) else "incapacitated"

    @property
    def down(self) -> bool:
        """Reaching Incapacitated is enough, whatever a track lists after it."""
        track, wounds = self.sheet.track or (), self.sheet.wounds
        return wounds >= len(track) or "incapacitated" in track[: wounds + 1]

    @property
    def weapon(self) -> Weapon:
        return self.sheet.weapon or BARE_HANDS
