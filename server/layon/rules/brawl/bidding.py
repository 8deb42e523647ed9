"""Bids, Negative Traits, and the relents that land before the throw (B6, B7, B16)."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from layon.rules.brawl.blows import conclude_with_blow
from layon.rules.brawl.referee import Referee
from layon.rules.brawl.state import Group, Side
from layon.rules.brawl.totals import first_free
from layon.rules.character import Character
from layon.rules.refusal import Invalid
from layon.rules.sheet import CATEGORIES, Category

Bid = dict[str, Any]  # the Traits staked against each opponent, and perhaps a named Negative Trait
NEGATIVE = "negative"


def default_bid(traits: Sequence[str], opponents: Sequence[str], cost: int) -> Bid:
    covered = opponents[: len(traits) // cost]
    return {opponent: list(traits[n * cost : (n + 1) * cost]) for n, opponent in enumerate(covered)}


def first_bid(character: Character, category: Category) -> tuple[str, ...]:
    """The default bid of someone about to start a challenge, who is refused if they cannot pay it."""
    cost = 2 if character.level == "wounded" and not character.steeled else 1
    stake = character.sheet.traits.of(category)[:cost]
    if len(stake) < cost:
        raise Invalid(f"{character.name} has too few {category.capitalize()} Traits left to bid.")
    return stake


def affordable(bid: Bid, traits: Sequence[str]) -> bool:
    staked = Counter([trait for opponent, stake in bid.items() if opponent != NEGATIVE for trait in stake])
    return staked <= Counter(traits)


def bid(ref: Referee, group: Group) -> bool:
    asked = {id: _bid_of(ref, group, id, opponents) for id, opponents in group.opponents().items()}
    bids = {id: one for id, one in asked.items() if one is not None}
    if len(bids) < len(asked):
        return False
    for pairing in group.unsettled:
        for side in pairing.sides:
            side.bid = tuple(bids[side.character].get(pairing.facing(side).character, ()))
    for id, one in bids.items():
        if NEGATIVE in one:
            _name_negative(ref, group, id, **one[NEGATIVE])
    for pairing in group.unsettled:
        if ref.fallen(pairing):
            continue  # the engine voids these, once the relents that can land have landed
        if not pairing.attacker.bid:
            ref.conclude(pairing, "void", f"{ref.name(pairing.attacker.character)} withdraws", "B6")
        elif not pairing.defender.bid:
            conclude_with_blow(ref, group, pairing, "relented", "", "B7")
    group.step = "throwing"
    return True


def _bid_of(ref: Referee, group: Group, id: str, opponents: list[str]) -> Bid | None:
    """None while the character is awaited."""
    turn = ref.turn
    if id in turn.relenting:
        return {}
    traits, cost = ref.traits(id, group.category), group.cost(id)
    default = default_bid(traits, opponents, cost)
    if not default or (id in turn.quick and len(default) == len(opponents)):
        return default
    attacking = id in group.attackers
    fields = {
        "opponents": opponents,
        "traits": traits,
        "cost": cost,
        "category": group.category,
        "attacking": attacking,
        "intents": {one: turn.picks[one].intent for one in ([id] if attacking else opponents)},
        "negative": ref.rules.negative_traits,
    }
    # A swap changes whom a mob's defender faces, so they choose again.
    swaps = 0 if attacking else sum([out in group.attackers for out, _ in turn.swaps])
    prompt = ref.ask(f"bid/{group.id}/{id}/{swaps}", "bid", id, fields, default, lambda: default)
    if not prompt.answered:
        return None
    return prompt.value if affordable(prompt.value, traits) else default


def _name_negative(ref: Referee, group: Group, caller: str, opponent: str, name: str) -> None:
    for pairing in group.unsettled:
        sides = {side.character: side for side in pairing.sides if side.bid}
        if sides.keys() != {caller, opponent}:
            continue
        negative = ref.character(opponent).sheet.negative
        right = any(_same_word(name, trait) for category in CATEGORIES for trait in negative.of(category))
        payer = sides[opponent if right else caller]
        paid = _grow_bid(ref, group, payer)
        if not paid:
            pairing.facing(payer).edge += 1
        cost = "bids one more Trait" if paid else "cannot pay, and gives +1 to the other's totals"
        text = f"{ref.name(caller)} calls {ref.name(opponent)} “{name}”: {'right' if right else 'wrong'}."
        ref.tell("negative", f"{text} {ref.name(payer.character)} {cost}.", "B16", right=right)


def _grow_bid(ref: Referee, group: Group, side: Side) -> bool:
    own = [one for pairing in group.unsettled for one in pairing.sides if one.character == side.character]
    trait = first_free(ref.traits(side.character, group.category), [t for one in own for t in one.staked])
    if trait:
        side.bid = (*side.bid, trait)
    return trait is not None


def _same_word(one: str, other: str) -> bool:
    return one.casefold().split() == other.casefold().split()
