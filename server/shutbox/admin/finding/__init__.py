"""Games, lobbies and people as admins see them, and the search for them."""
