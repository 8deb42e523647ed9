"""A ready table, where bots play whoever the one person trying it does not."""
