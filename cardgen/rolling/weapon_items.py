"""What a rolled character's weapon is called among their gear."""

# The rules' own names stay, since the tables use them.
EXPLAINED = {"Body Pistol": "Body pistol (tiny and hidden)"}


def item_for_weapon(weapon_name: str) -> str:
    """In words that a newcomer can picture."""
    return EXPLAINED.get(weapon_name, weapon_name.capitalize())
