"""What `/metrics` reports."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)

        def gauge(name: str, meaning: str) -> Gauge:
            return Gauge(f"layon_{name}", meaning, registry=registry)

        def counter(name: str, meaning: str, *labels: str) -> Counter:
            return Counter(f"layon_{name}", meaning, labels, registry=registry)

        def histogram(name: str, meaning: str) -> Histogram:
            return Histogram(f"layon_{name}", meaning, buckets=_SECONDS, registry=registry)

        self.sockets = gauge("sockets", "Open sockets.")
        self.tables = gauge("tables", "Tables in this node's memory.")
        self.store_up = gauge("store_up", "1 while the store answers.")
        self.command_seconds = histogram("command_seconds", "From a command's arrival to its answer.")
        self.commit_seconds = histogram("commit_seconds", "One write to the store, for any number of tables.")
        self.refusals = counter("refusals", "Commands refused.", "code")
        self.conflicts = counter("conflicts", "Batches decided again because another node wrote first.")
        self.reloads = counter("reloads", "Tables read afresh because catching up was not possible.")
        self.evictions = counter("evictions", "Idle tables that left memory.")
        self.slow_sockets = counter("slow_sockets", "Sockets cut because they stopped reading.")
        self.faults = counter("faults", "Unexpected errors. Each is in the log.")
