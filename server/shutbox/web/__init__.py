"""The Starlette app: routes, sockets, limits and headers."""
