"""Second chances: Abilities and their blocks, overbids, Willpower and free retests (B11, B14, B15, B17)."""

from layon.rules.brawl.referee import Referee
from layon.rules.brawl.signs import beats
from layon.rules.brawl.state import Group, Pairing, Side
from layon.rules.brawl.totals import first_free, standing
from layon.rules.character import Character

Option = dict[str, str]
Reply = tuple[bool, Option | None]  # whether it has come, and what it takes

_DECLINED: Reply = (True, None)
_PAID_FROM = {"ability": "abilities", "free": "free_retests", "willpower": "willpower"}


def offer(ref: Referee, group: Group, pairing: Pairing, side: Side, draw: bool) -> Reply:
    """Ask a loser about a retest. Asked early, the answer is held here and checked again in its turn."""
    character, opponent = ref.character(side.character), pairing.facing(side)
    options = own_options(character, side)
    if ref.rules.overbids and "overbid" not in side.used and _overbid_trait(ref, group, pairing, side):
        options.append({"source": "overbid"})
    defends_mind = side is pairing.defender and group.category != "physical"
    if defends_mind and character.sheet.willpower and "willpower" not in side.used:
        options.append({"source": "willpower"})
    fields = {"opponent": opponent.character, "signs": [side.sign, opponent.sign], "draw": draw}
    return ask_retest(ref, f"{pairing.id}/{pairing.attempt}", character, options, fields)


def own_options(character: Character, side: Side) -> list[Option]:
    """The retests that need no opponent: an Ability, or a free one that a Narrator gave."""
    return _levels(character, side, "ability") + _levels(character, side, "free")


def ask_retest(
    ref: Referee, throw: str, character: Character, options: list[Option], fields: dict[str, object]
) -> Reply:
    if not character.retest_offers:
        return _DECLINED
    return _ask(ref, f"retest/{throw}", "retest", character, options, fields)


def take(ref: Referee, group: Group, pairing: Pairing, side: Side, option: Option) -> None:
    if option["source"] == "overbid":
        _overbid(ref, group, pairing, side)
        return
    pay(ref, side, option)
    if option["source"] == "ability" and ref.rules.blocks:
        pairing.blockable = (side.character, option["name"])
    else:
        _throw_again(pairing)


def pay(ref: Referee, side: Side, option: Option) -> None:
    source = option["source"]
    _use(ref, side, option)
    text = f"{ref.name(side.character)} retests with {option.get('name', 'Willpower')}."
    rule = {"ability": "B11", "willpower": "B15", "free": "B17"}[source]
    ref.tell("retested", text, rule, character=side.character, source=source)


def block(ref: Referee, pairing: Pairing, retester: str, ability: str) -> bool:
    side = pairing.defender if pairing.attacker.character == retester else pairing.attacker
    character = ref.character(side.character)
    # After a draw the blocker may have answered about a retest of their own, which is still to come.
    ref.asker.hold(f"retest/{pairing.id}/{pairing.attempt}/{character.id}")
    fields: dict[str, object] = {"opponent": retester, "against": ability}
    question = f"block/{pairing.id}/{pairing.attempt}"
    answered, option = _ask(ref, question, "block", character, _levels(character, side, "ability"), fields)
    if not answered:
        return False
    pairing.blockable = None
    if option:
        _use(ref, side, option)
        text = f"{character.name} blocks with {option['name']}: the result stands."
        ref.tell("blocked", text, "B11", character=character.id)
    else:
        _throw_again(pairing)
    return True


def _ask(
    ref: Referee,
    question: str,
    kind: str,
    character: Character,
    options: list[Option],
    fields: dict[str, object],
) -> Reply:
    if not options:
        return _DECLINED
    prompt = ref.ask(
        f"{question}/{character.id}", kind, character.id, fields | {"options": options}, None, lambda: None
    )
    return prompt.answered, prompt.value if prompt.value in options else None


def _levels(character: Character, side: Side, source: str) -> list[Option]:
    if source in side.used:
        return []
    levels: dict[str, int] = getattr(character.sheet, _PAID_FROM[source])
    return [{"source": source, "name": name} for name, level in levels.items() if level]


def _use(ref: Referee, side: Side, option: Option) -> None:
    side.used = (*side.used, option["source"])
    ref.spend(side.character, _PAID_FROM[option["source"]], option.get("name", ""))


def _overbid_trait(ref: Referee, group: Group, pairing: Pairing, side: Side) -> str | None:
    """The first Trait staked in no unsettled pairing (B14).

    When the offer is made early, a bid in an earlier pairing counts as free unless it has lost on
    signs: it may be won back by then, and the offer must hold all that asking in order would.
    """
    staked: list[str] = []
    earlier = True
    for other in group.unsettled:
        earlier = earlier and other is not pairing
        for own in other.sides:
            if own.character == side.character and (not earlier or beats(other.facing(own).sign, own.sign)):
                staked += own.staked
    return first_free(ref.traits(side.character, group.category), staked)


def _overbid(ref: Referee, group: Group, pairing: Pairing, side: Side) -> None:
    trait = _overbid_trait(ref, group, pairing, side) or ""
    side.used = (*side.used, "overbid")
    own, other = (standing(ref, one, group.category).total for one in (side, pairing.facing(side)))
    enough = own >= 2 * other
    outcome = "they throw again" if enough else "it falls short, and the result stands"
    text = f"{ref.name(side.character)} overbids: {outcome}."
    ref.tell("retested", text, "B14", character=side.character, source="overbid")
    if enough:
        side.overbid = trait
        _throw_again(pairing)
    else:
        ref.lose(side.character, group.category, [trait], "B14")


def _throw_again(pairing: Pairing) -> None:
    pairing.attempt += 1
    pairing.rethrowing, pairing.verdict = True, None
    pairing.attacker.accepts = pairing.defender.accepts = False
