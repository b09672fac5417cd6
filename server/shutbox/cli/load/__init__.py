"""Plays many matches against a server over the public protocol, and measures them."""
