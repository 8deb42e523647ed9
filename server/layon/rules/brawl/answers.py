"""Whether an answer is one that its prompt offers."""

from collections.abc import Callable
from typing import Annotated, Any

from msgspec import Meta, Struct

from layon.rules.brawl.bidding import NEGATIVE, affordable
from layon.rules.brawl.signs import Sign
from layon.rules.draft import Draft
from layon.rules.prompts import Prompt
from layon.rules.reading import WHOLE, Id, Ids, Name, read
from layon.rules.refusal import Invalid
from layon.rules.sheet import Adjectives, Category
from layon.rules.wording import counted, listed

Intent = Annotated[str, Meta(max_length=200, pattern=WHOLE)]
Fields = dict[str, Any]

MOST_TARGETS = 5


class _Point(Struct):
    targets: Ids = ()
    category: Category | None = None
    sign: Sign | None = None
    intent: Intent | None = None
    flee: bool | None = None


class _Negative(Struct):
    opponent: Id
    name: Name


class _Option(Struct):
    source: Id
    name: Name | None = None


def check(draft: Draft, prompt: Prompt, value: Any) -> Any:
    return CHECKS[prompt.kind](prompt.fields, value)


def stated(intent: str | None) -> str | None:
    """A blank intent is none, so a Physical pick with one still means to injure (B1)."""
    return (intent or "").strip() or None


def _point(fields: Fields, value: Any) -> dict[str, Any]:
    pick = read(value, _Point, "The pick")
    _choose(pick.targets, fields["targets"], MOST_TARGETS)
    if pick.flee and pick.targets:
        raise Invalid("Only someone who picks nobody can flee.")
    return {
        "targets": list(pick.targets),
        "category": pick.category or "physical",
        "sign": _sign(fields, pick.sign),
        "intent": stated(pick.intent),
        "flee": bool(pick.flee),
    }


def _bid(fields: Fields, value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise Invalid("A bid names the Traits staked against each opponent.")
    stakes = read(
        {key: one for key, one in value.items() if key != NEGATIVE}, dict[Id, Adjectives], "The bid"
    )
    bid: dict[str, Any] = {opponent: list(stake) for opponent, stake in stakes.items() if stake}
    if not stakes.keys() <= set(fields["opponents"]):
        raise Invalid("Bid only against your opponents.")
    if any(len(stake) != fields["cost"] for stake in bid.values()):
        raise Invalid(f"Each bid takes {counted(fields['cost'], 'Trait')}.")
    if not affordable(bid, fields["traits"]):
        raise Invalid("Bid only Traits that you hold, and each of them once.")
    if value.get(NEGATIVE) is not None:
        named = read(value[NEGATIVE], _Negative, "The Negative Trait")
        if not fields["negative"]:
            raise Invalid("Negative Traits are switched off at this table.")
        if named.opponent not in bid:
            raise Invalid("Name a Negative Trait only of someone you bid against.")
        bid[NEGATIVE] = {"opponent": named.opponent, "name": named.name}
    return bid


def _sign(fields: Fields, value: Any) -> Any:
    if value is not None and value not in fields["signs"]:
        raise Invalid(f"The signs here are {listed(fields['signs'])}.")
    return value


def _challenge(fields: Fields, value: Any) -> Any:
    return value if value in ("relent", "narrator") else _sign(fields, value)


def _option(fields: Fields, value: Any) -> dict[str, str] | None:
    if value is None:
        return None
    chosen = read(value, _Option, "The choice")
    option = {"source": chosen.source} | ({"name": chosen.name} if chosen.name else {})
    if option not in fields["options"]:
        raise Invalid("That is not one of the options.")
    return option


def _strike(fields: Fields, value: Any) -> list[str]:
    victims: tuple[str, ...] = read(value, tuple[Id, ...], "The list of blows")
    _choose(victims, fields["targets"], fields["most"])
    return list(victims)


def _choose(chosen: tuple[str, ...], offered: list[str], most: int) -> None:
    if len(chosen) > most:
        raise Invalid(f"Choose {counted(most, 'target')} at most.")
    if len(set(chosen)) < len(chosen) or not set(chosen) <= set(offered):
        raise Invalid("Choose among the targets offered, and each of them once.")


CHECKS: dict[str, Callable[[Fields, Any], Any]] = {
    "point": _point,
    "bid": _bid,
    "throw": _sign,
    "challenge": _challenge,
    "retest": _option,
    "block": _option,
    "strike": _strike,
}
