"""A few words of ours on what each ability is for."""

from herofolio_rules.documents.model import folded

_ABILITIES = {
    "one-handed": "Swords, axes and clubs",
    "two-handed": "Spears, staves and great blades",
    "shooting": "Bows and crossbows",
    "throwing": "Knives, stones and ropes",
    "fistfighting": "Brawling without a weapon",
    "sneaking": "Going unseen and unheard",
    "climbing": "Walls, trees and cliffs",
    "swimming": "Staying afloat, and diving",
    "hunting": "Stalking and snaring game",
    "acrobatics": "Leaping and balancing",
    "riding": "Staying in the saddle",
    "fishing": "Line, net and trap",
    "medicine": "Treating wounds and sickness",
    "animals": "Knowing beasts and their ways",
    "plants": "What heals and what poisons",
    "alchemy": "Brewing potions",
    "cooking": "Making a good meal",
    "mechanics": "Gears, traps and machines",
    "magic capability": "Magic; it adds to Mana Points",
    "lockpicking": "Doing without the key",
    "reading tracks": "Who came by, and when",
    "blacksmithing": "Forging and mending metal",
    "woodworking": "Carving and building",
    "religion": "Gods and their rites",
    "talking": "Making yourself understood",
    "chatting": "Small talk and gossip",
    "persuading": "Winning someone over",
    "lying": "Being believed",
    "inspiring": "Giving others heart",
    "calming": "Soothing fear and anger",
    "flirting": "Turning heads",
    "humour": "Raising a laugh",
    "talking out": "Finding words to end trouble",
    "leading": "Being followed",
    "manipulating": "Steering others unnoticed",
    "bargaining": "Getting a better price",
    # Those of the starter pack.
    "boating": "Oars, poles and small sails",
    "juggling": "Keeping things in the air",
    "pickpocketing": "Taking without being felt",
    "wrestling": "Holding somebody down",
    "history": "What happened, and who says so",
    "languages": "Foreign speech and old scripts",
    "navigation": "Finding the way by map and star",
    "tailoring": "Making and mending clothes",
    "acting": "Passing for somebody else",
    "etiquette": "Manners in high places",
    "intimidating": "Making others back down",
    "singing": "Holding a room with a song",
}


def ability_meaning(ability: str) -> str:
    """Say what one of the book's abilities, or of ours, is for. Any other gets no words."""
    return _ABILITIES.get(folded(ability), "")
