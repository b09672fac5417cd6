"""The pages, and the routes that belong to no one kind of room."""
