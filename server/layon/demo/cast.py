"""Who is at the demo table, and what they are up against. The first of each list is for the person."""

from typing import Any

Sheet = dict[str, Any]


def _brawler(name: str, physical: str, ability: str, **more: Any) -> Sheet:
    traits = {"physical": physical.split(), "social": 5, "mental": 5}
    return {"name": name, "traits": traits, "abilities": {ability: 2}, "willpower": 2, **more}


def _agent(name: str, **investigative: int) -> Sheet:
    return {"name": name, "health": 8, "stability": 7, "investigative": investigative}


BRAWLERS = [
    _brawler(
        "Ilse Varga",
        "Quick Quick Nimble Tough Steady Wiry Graceful",
        "Melee",
        weapon={"name": "Hatpin", "bonus": 1, "damage": 1, "kind": "lethal"},
        counters={"Blood": 8},
    ),
    _brawler(
        "The Sheriff", "Brawny Brutal Tough Tough Stalwart Robust Quick Steady Tireless", "Brawl", actions=2
    ),
    _brawler("Bram Okoro", "Brawny Tough Rugged Steady Robust Quick", "Brawl", powers=["bomb"]),
    _brawler("Cato Lindqvist", "Lithe Quick Nimble Wiry Graceful", "Dodge", negative={"physical": ["Lame"]}),
    _brawler("Dov Marchetti", "Tough Steady Enduring Brawny Quick", "Melee"),
    _brawler("Edda Quill", "Quick Nimble Lithe Energetic", "Dodge"),
]

AGENTS = [
    _agent("Agent Moreau", Architecture=3, Chemistry=2, Streetwise=2),
    _agent("Agent Tesfaye", History=3, Reassurance=2),
    _agent("Agent Novak", Tradecraft=3, Notice=2),
]

SIEGE = {
    "name": "The lighthouse",
    "enemy": "The drowned crew",
    "setting": "A lighthouse on a tidal rock. The causeway floods at midnight, and the lamp must not go out.",
    "victory": {"attacker": "The lamp goes dark", "defender": "The relief boat lands"},
    "forces": [
        {"name": "Drowned sailors", "kind": "mook", "count": 10},
        {"name": "The boatswain", "kind": "leader", "count": 1},
        {"name": "The thing in the surf", "kind": "supernatural", "count": 1, "aberrance": 8},
    ],
}

# By the agent's place in AGENTS. The person's agent keeps their points, to offer as they like.
OFFERS = [
    (
        1,
        {
            "kind": "ability",
            "ability": "History",
            "points": 3,
            "why": "The old keeper's log shows a sea door",
        },
    ),
    (1, {"kind": "civilian", "points": 2, "why": "The keeper and her son haul oil up the stairs"}),
    (2, {"kind": "ability", "ability": "Tradecraft", "points": 3, "why": "Tripwires along the causeway"}),
    (2, {"kind": "setting", "points": 2, "why": "One spiral stair is the only way up"}),
]
