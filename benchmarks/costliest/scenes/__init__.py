"""Each scene builds the largest rooms that are allowed, and measures what can be done to them.

An entry is the string that names a route or a command. One that is measured twice keeps its worst.
"""
