"""Where the server's time goes in the measured turn, sampled by py-spy."""

import asyncio
import shutil
import signal
import sys
from collections import Counter
from pathlib import Path

from loadtest import processes
from loadtest.bench import Bench, Finding
from loadtest.contenders import REDIS, SQLITE, running
from loadtest.measures.turn import saturate
from loadtest.wire import BenchError

SHOWN = 30
RATE = 200  # samples a second


async def measure(bench: Bench) -> Finding:
    spy = shutil.which("py-spy", path=Path(sys.executable).parent) or shutil.which("py-spy")
    if not spy:
        raise BenchError("Profiling needs py-spy: `pip install py-spy`.")
    contender = bench.chosen(REDIS, SQLITE)[0]
    stacks = bench.folder / "profile.folded"
    stacks.unlink(missing_ok=True)
    async with running(contender, bench.folder) as server:
        await server.seat(bench.sizes.tables)
        options = f"record --format raw --nolineno --gil --rate {RATE} --pid {server.nodes[0].pid}".split()
        recorder = await asyncio.create_subprocess_exec(
            spy, *options, "--output", stacks, stdout=asyncio.subprocess.DEVNULL
        )
        try:
            processes.pin(recorder.pid, processes.CORES)
            await saturate(server, 1 + 3 * bench.sizes.seconds)
        finally:
            if recorder.returncode is None:
                recorder.send_signal(signal.SIGINT)
            await recorder.wait()
    if not stacks.exists():
        raise BenchError("py-spy recorded nothing. It needs leave to read another process: see its own docs.")

    own, within = tally(stacks.read_text().splitlines())
    total = own.total()
    return Finding(
        "Profile",
        f"{contender.name}: {total:,} samples of the turn, refreshes included. Work done outside "
        f"the GIL, such as SQLite's own, is not sampled. The stacks are in `{stacks.name}`.",
        [
            {
                "Function": f"`{name}`",
                "Own": f"{count / total:.1%}",
                "With callees": f"{within[name] / total:.1%}",
            }
            for name, count in own.most_common(SHOWN)
        ],
        {"own": own, "within": within},
    )


def tally(lines: list[str]) -> tuple[Counter[str], Counter[str]]:
    """From folded stacks: the samples in each function itself, and those anywhere under it."""
    own: Counter[str] = Counter()
    within: Counter[str] = Counter()
    for line in lines:
        stack, _, samples = line.rpartition(" ")
        calls = stack.split(";")
        own[calls[-1]] += int(samples)
        within.update(dict.fromkeys(calls, int(samples)))
    return own, within
