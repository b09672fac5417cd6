"""Finds things on a page by their pictures, as someone who can't read does."""


def picture(emoji):
    return f"img[src*='/{ord(emoji[0]):x}-']"


def animal(person):
    """Their animal on their colour."""
    own = person["picture"]
    return f".person-picture[data-colour={own['colour']}]:has({picture(own['emoji'])})"
