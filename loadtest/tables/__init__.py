"""The load generator: tables of raw sockets that play the measured turn."""
