"""Matches, parties and a league on three instances, through seeded faults."""
