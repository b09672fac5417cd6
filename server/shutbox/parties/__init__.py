"""A party, where up to 200 people play at once, each on a box of their own."""
