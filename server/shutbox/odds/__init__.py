"""Perfect play, and what is built on it. All of it is pure."""
