"""Backing up, restoring and copying a store of any type."""
