"""Servers that pass the same commands on with no rules, secrets or storage."""
