"""Whether memory stays flat while many sockets idle, a few tables play and others reconnect."""

import asyncio
import math
from collections.abc import Sequence
from itertools import cycle, islice

from loadtest.bench import Bench, Finding, Target
from loadtest.contenders import REDIS, running
from loadtest.measures.memory import KIB, MIB, warm_memory
from loadtest.play import paced
from loadtest.tables.refereed import RefereedTable

STEPS = 30
SHOWN = 3  # every third sample
WARM_STEPS = 6  # growth counts from here, once every socket has pinged and the players' logs have filled
TURNS_A_STEP = 10
SHARE = 50  # one table in so many plays, and as many reconnect in each step
FLAT = 5  # per cent


async def measure(bench: Bench) -> Finding:
    step = bench.sizes.soak_seconds / STEPS
    async with running(REDIS, bench.folder) as server:
        empty = await warm_memory(server)
        tables = await server.seat(bench.sizes.idle_tables)
        few = math.ceil(len(tables) / SHARE)
        playing, resting = tables[:few], cycle(tables[few:])
        samples = [server.nodes[0].memory()]
        for _ in range(STEPS):
            await asyncio.gather(
                paced(playing, step / (TURNS_A_STEP + 1), TURNS_A_STEP),
                _ping(tables, step),
                *map(_reconnect, islice(resting, few)),
            )
            samples.append(server.nodes[0].memory())
            bench.say(f"soak: {samples[-1] / MIB:.1f} MiB")

    sockets, turns = sum(table.size for table in tables), sum(table.turns for table in tables)
    return Finding(
        "Soak",
        f"{sockets:,} sockets on Redis, each pinging every {step:.3g} s. "
        f"{few} tables played {turns:,} turns; "
        f"others reconnected {STEPS * few * tables[0].size:,} sockets.",
        [
            {
                "Minute": f"{index * step / 60:.3g}",
                "Resident, MiB": f"{samples[index] / MIB:.1f}",
                "KiB a socket": f"{(samples[index] - empty) / sockets / KIB:.1f}",
            }
            for index in range(0, STEPS + 1, SHOWN)
        ],
        {"empty": empty, "samples": samples, "turns": turns},
        [Target("Memory growth over the soak", 100 * (samples[-1] / samples[WARM_STEPS] - 1), FLAT, "%")],
    )


async def _ping(tables: Sequence[RefereedTable], seconds: float) -> None:
    clock = asyncio.get_running_loop().time
    start = clock()
    for done, table in enumerate(tables, 1):
        table.ping()
        await asyncio.sleep(start + seconds * done / len(tables) - clock())


async def _reconnect(table: RefereedTable) -> None:
    table.close()
    await table.connect(range(table.size))
