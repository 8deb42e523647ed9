"""Captions, the Director's adjustments (S8) and Thrilling moments (S12)."""

from msgspec import Struct
from msgspec.structs import replace

from layon.rules.audience import NARRATORS
from layon.rules.commands import Commands
from layon.rules.draft import Draft
from layon.rules.ledger import shift
from layon.rules.reading import Id, Number, Text
from layon.rules.refusal import Forbidden, Invalid
from layon.rules.siege.agents import agents_of, in_action
from layon.rules.siege.contest import SIDES, winner_at
from layon.rules.siege.ending import finish, open_ending
from layon.rules.siege.plan import Card
from layon.rules.siege.state import Caption, Moment, Siege, under_way

COMMANDS = Commands()


class Narrate(Struct):
    scene: Id
    caption: Text


class Adjust(Struct):
    scene: Id
    lead: Number = 0
    attacker: Number = 0
    defender: Number = 0
    caption: Text | None = None


class Play(Card, frozen=True, kw_only=True):
    scene: Id


class PutAway(Struct):
    scene: Id


@COMMANDS.add("siege.caption", "either")
def narrate(draft: Draft, args: Narrate) -> None:
    """An empty caption clears the screen, which only a Narrator may do."""
    siege, text = draft.scene(args.scene, Siege), args.caption.strip()
    author = None if draft.actor.narrator else draft.own_character(None)
    if author:
        if author.id not in siege.characters or author.hidden:
            raise Forbidden("Only the agents of this siege can say what it meant.")
        draft.refuse_in_timeout(siege)
        if not text:
            raise Invalid("Say what it meant, in a line or two.")
    id = author.id if author else None
    draft.put(replace(siege, caption=Caption(text, id) if text else None))
    if text:
        said = f"{author.name}: “{text}”" if author else text
        draft.tell("caption", said, siege, caption=text, character=id, rule="S8")


@COMMANDS.add("siege.adjust")
def adjust(draft: Draft, args: Adjust) -> None:
    before, caption = under_way(draft, args.scene), (args.caption or "").strip()
    siege, effects = _adjusted(draft, before, args)
    if caption:
        siege = replace(siege, caption=Caption(caption))
    if effects or caption:
        text = f"The Director adjusts: {'; '.join(effects)}. {caption}" if effects else caption
        draft.tell("adjusted", text.strip(), siege, lead=siege.lead, caption=caption or None, rule="S8")
    _settle(draft, before, siege)


@COMMANDS.add("siege.moment")
def play_moment(draft: Draft, args: Play) -> None:
    before = under_way(draft, args.scene)
    siege, effects = _adjusted(draft, before, args)
    if args.stability:
        siege = _hearten(draft, siege, args.stability)
        effects.append(f"each agent regains up to {args.stability} Stability")
    siege = replace(siege, moment=Moment(args.title, args.text, tuple(effects)))
    text = " ".join(filter(None, [f"{args.title}:", args.text, f"({'; '.join(effects)})" if effects else ""]))
    draft.tell("moment", text.removesuffix(":"), siege, title=args.title, lead=siege.lead, rule="S12")
    _settle(draft, before, siege)


@COMMANDS.add("siege.moment.clear")
def put_away(draft: Draft, args: PutAway) -> None:
    draft.put(replace(draft.scene(args.scene, Siege), moment=None))


def _adjusted(draft: Draft, before: Siege, by: Adjust | Card) -> tuple[Siege, list[str]]:
    """The siege after an adjustment, and what everyone may be told of it."""
    siege = replace(before, lead=before.lead_after(by.lead))
    for side in SIDES:
        siege = siege.with_points(side, getattr(by, side))
    effects = [f"Lead {before.lead} → {siege.lead}"] if siege.lead != before.lead else []
    was, now = before.pools, siege.pools
    if was[siege.agents] != now[siege.agents]:
        effects.append(f"the agents' pool {was[siege.agents]} → {now[siege.agents]}")
    if was[siege.enemy] != now[siege.enemy]:
        text = f"{draft.actor.name} adjusts the enemy's pool: {was[siege.enemy]} → {now[siege.enemy]}."
        draft.tell("enemy_adjusted", text, siege, NARRATORS, pool=now[siege.enemy], rule="S8")
    return siege, effects


def _hearten(draft: Draft, siege: Siege, points: int) -> Siege:
    for agent in filter(in_action, agents_of(draft, siege)):
        lost = max(0, agent.full.stability - agent.sheet.stability)
        gained = shift(draft, agent.id, "stability", min(points, lost)).amount
        siege = siege.with_toll(agent.id, "stability", gained)
    return siege


def _settle(draft: Draft, before: Siege, siege: Siege) -> None:
    """A Lead pushed to either end decides the siege. In mid-round, the round is played out first."""
    if not siege.busy and (winner := winner_at(siege.lead, siege.plan.goal)):
        siege = finish(draft, open_ending(draft, siege, siege.lead - before.lead), winner, "lead")
    draft.put(siege)
