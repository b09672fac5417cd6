"""Lobbies: where rooms are listed."""
