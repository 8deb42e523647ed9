"""One module a measurement. Each has `async def measure(bench) -> Finding`."""
