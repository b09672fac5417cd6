"""A table for one to four, who take turns."""
