"""Subclasses of uvicorn's classes, which only `shutbox serve` uses. They pin its version."""
