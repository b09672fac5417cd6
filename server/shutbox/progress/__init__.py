"""Who in a lobby is right first time with which totals, for a lesson and for the term."""
