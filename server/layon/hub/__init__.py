"""Rooms: decide a table's commands, store the changes, and only then tell its sockets."""
