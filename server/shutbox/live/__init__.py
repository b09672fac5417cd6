"""One instance's live work: deciding and committing, fan-out, the clock, presence and lobbies."""
