"""Rooms of any kind: commit, fan-out, timers, presence and expiry. It knows no game."""
