"""Matches, parties, challenges, people and a league on three instances, through seeded faults."""
