"""Progress as pure functions on values."""
