"""The people whom a lobby makes: their cards, and the lessons that sign them in and out."""
