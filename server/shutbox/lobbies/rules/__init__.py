"""A hosted lobby as pure functions on values."""
