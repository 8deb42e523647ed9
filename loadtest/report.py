"""Writes what was found: report.md to read, runs.json to check it by, and the charts."""

import json
import math
import os
import platform
import shutil
import subprocess
from importlib.metadata import version
from pathlib import Path

import psutil

from loadtest.bench import Finding, Target

PACKAGES = ("layon", "uvicorn", "starlette", "websockets", "python-socketio")


def write(folder: Path, preamble: str, findings: dict[str, Finding]) -> str:
    parts = ["# Benchmark", preamble]
    if targets := [target for finding in findings.values() for target in finding.targets]:
        parts += ["## Targets", _table(list(map(_verdict, targets)))]
    for name, finding in findings.items():
        parts += [f"## {finding.title}", finding.about, _table(finding.rows)]
        if finding.chart:
            (folder / f"{name}.svg").write_text(finding.chart, encoding="utf-8")
            parts.append(f"![{finding.title}]({name}.svg)")
    report = "\n\n".join(parts) + "\n"
    (folder / "report.md").write_text(report, encoding="utf-8")
    (folder / "runs.json").write_text(json.dumps({name: finding.runs for name, finding in findings.items()}))
    return report


def describe_machine() -> str:
    software = [f"Python {platform.python_version()}", *(f"{name} {version(name)}" for name in PACKAGES)]
    if shutil.which("redis-server"):
        software.append("Redis " + _output("redis-server", "--version").split("v=")[1].split()[0])
    if shutil.which("node"):
        software.append("Node " + _output("node", "--version").removeprefix("v"))
    return (
        f"{_processor()}, {os.cpu_count()} cores, {psutil.virtual_memory().total / 2**30:.0f} GiB, "
        f"{platform.system()} {platform.release()}; {psutil.cpu_percent(0.5):.0f}% busy before the run. "
        f"{', '.join(software)}."
    )


def _processor() -> str:
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    return next((line.split(":")[1].strip() for line in lines if "model name" in line), platform.machine())


def _output(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()


def _verdict(target: Target) -> dict[str, str]:
    met = "met" if target.value <= target.most else "**missed**"
    return {
        "Measure": target.name,
        "Result": f"{target.value:.2f}{target.unit}",
        "Target": f"≤ {target.most:g}",
        "Verdict": "too small to tell" if math.isnan(target.value) else met,
    }


def _table(rows: list[dict[str, str]]) -> str:
    headings = list(rows[0])
    lines = [headings, ["---"] + ["---:"] * (len(headings) - 1), *(list(row.values()) for row in rows)]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
