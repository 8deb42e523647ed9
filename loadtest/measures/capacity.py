"""How many active tables one node holds before players would notice."""

from loadtest.bench import Bench, Finding
from loadtest.contenders import REDIS, running
from loadtest.measures.latency import columns
from loadtest.meter import Meter, percentile
from loadtest.play import paced

MOST_MS = 100


async def measure(bench: Bench) -> Finding:
    sizes = bench.sizes
    period, turns = sizes.capacity_period, sizes.capacity_turns
    rows, runs = [], {}
    held = 0
    async with running(REDIS, bench.folder) as server:
        for count in sizes.capacity_steps:
            await server.seat(count - len(server.tables))
            meter = Meter(server)
            async with meter.window():
                milliseconds = [1e3 * seconds for seconds in await paced(server.tables, period, turns)]
            p99, busy = percentile(milliseconds, 0.99), meter.busy
            # A table that falls behind asks less of the server, which would flatter the latency.
            kept_pace = busy.wall < (turns + 1) * period
            # The tables start and finish over a period, so the full load lasts for less than the window.
            loaded = turns * period if kept_pace else busy.wall
            bench.say(f"capacity: {count:,} tables: p99 {p99:.1f} ms")
            runs[str(count)] = milliseconds
            rows.append(
                {"Tables": f"{count:,}", "Turns a second": f"{busy.turns / loaded:,.0f}"}
                | columns(milliseconds)
                | {
                    "Server's core": f"{busy.server / loaded:.0%}",
                    "Redis's": f"{busy.redis / loaded:.0%}",
                    "Generator's": f"{busy.generator / loaded:.0%}",
                    "Kept pace": "yes" if kept_pace else "no",
                }
            )
            if p99 >= MOST_MS or not kept_pace:
                break
            held = count
    return Finding(
        "Tables on one node",
        f"On Redis, with a turn every {period:g} s at each table, and picks spread over half of that. "
        f"The largest step with p99 under {MOST_MS} ms, from last pick to last screen: **{held:,} tables**.",
        rows,
        runs,
    )
