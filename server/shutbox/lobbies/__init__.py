"""Lobbies: where games are listed, and what an owner can make of one."""
