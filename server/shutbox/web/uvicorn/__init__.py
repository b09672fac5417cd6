"""Subclasses of uvicorn's protocols, which only `shutbox serve` uses. They pin its version."""
