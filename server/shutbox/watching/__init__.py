"""Watching one game after another: which to show, and what to say about it."""
