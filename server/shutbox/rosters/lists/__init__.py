"""Reads a class list as a teacher has it. Nothing here stores or logs what it reads."""
