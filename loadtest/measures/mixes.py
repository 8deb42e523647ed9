"""Play as people do it, on Lay On alone: thinking, bids, retests, blocks, sweeps and sieges."""

import asyncio
from contextlib import AsyncExitStack
from time import perf_counter

from layon.client import Refused
from loadtest.bench import Bench, Finding
from loadtest.contenders import REDIS, SQLITE, Contender, running
from loadtest.measures.latency import columns
from loadtest.meter import Meter, Usage
from loadtest.tables.table import Table
from loadtest.tables.troupe import Tally, Troupe
from loadtest.wire import HOST, BenchError

MIXES = {"brawls": Troupe.brawl, "sieges": Troupe.siege}


async def measure(bench: Bench) -> Finding:
    sizes = bench.sizes
    finding = Finding(
        "Realistic play",
        f"{sizes.mix_tables} tables of `layon.client`, taking up to {sizes.mix_think:g} s to answer. "
        "Times are from a command to its acknowledgement. With little to batch, each command costs more.",
        rows=[],
        runs={},
    )
    for contender in bench.chosen(REDIS, SQLITE):
        for mix in MIXES:
            tally, cost = await _play(bench, contender, mix)
            name, commands = f"{contender.name}: {mix}", len(tally.milliseconds)
            bench.say(f"mixes: {name}: {tally.resolved} resolved")
            finding.runs[name] = vars(tally) | {"cost": vars(cost)}
            finding.rows.append(
                {
                    "Mix": name,
                    "Turns or rounds": f"{tally.resolved:,}",
                    "Commands": f"{commands:,}",
                    "Retests offered": f"{tally.answers['retest']:,}",
                    "µs a command": f"{1e6 * cost.server / commands:,.0f}",
                    "Server's core": f"{cost.server / cost.wall:.0%}",
                    "Generator's": f"{cost.generator / cost.wall:.0%}",
                }
                | columns(tally.milliseconds)
            )
    return finding


async def _play(bench: Bench, contender: Contender[Table], mix: str) -> tuple[Tally, Usage]:
    sizes, tally = bench.sizes, Tally()
    troupes = [Troupe(number, sizes.mix_think, tally) for number in range(sizes.mix_tables)]
    async with running(contender, bench.folder) as server, AsyncExitStack() as clients:
        meter = Meter(server)
        try:
            await asyncio.gather(
                *(it.gather(f"http://{HOST}:{server.nodes[0].port}", clients) for it in troupes)
            )
            async with meter.window():
                until = perf_counter() + sizes.mix_seconds
                await asyncio.gather(*(MIXES[mix](troupe, until) for troupe in troupes))
        except Refused as refusal:
            raise BenchError(f"A command was refused: {refusal.message}") from None
    return tally, meter.cost
