"""The rules that tables and parties share. Pure."""
