"""The eight strategy cards. The mod makes the last one Empire."""

STRATEGIES = ("initiative", "diplomacy", "political", "logistics", "trade", "warfare", "technology", "empire")
INITIATIVE, DIPLOMACY, POLITICAL, LOGISTICS, TRADE, WARFARE, TECHNOLOGY, EMPIRE = range(8)
ALL_STRATEGIES = 255
