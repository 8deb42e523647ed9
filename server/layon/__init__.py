"""Lay On: a table server for live-action role-play. The public Python surface is `layon.client`."""
