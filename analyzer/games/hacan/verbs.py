"""What a choice can be, for `never` and for the counts in a report."""

from analyzer.games.hacan.box.strategies import STRATEGIES

OTHERS = (
    "bribe", "empire_ally", "empire_objective", "attack_hacan", "raid", "attack_rival", "action_card",
    "strategic_action", "secondary", "expand", "manoeuvre", "produce", "transfer", "ability", "retreat", "probe",
    "raze", "research", "agreement", "vote", "pass", "decline", "proceed", "foil",
)  # fmt: skip
VERBS = (*STRATEGIES, *OTHERS)  # picking a strategy card has that card's number as its verb
BRIBE, EMPIRE_ALLY, EMPIRE_OBJECTIVE, ATTACK_HACAN, RAID, ATTACK_RIVAL, ACTION_CARD = range(8, 15)
STRATEGIC_ACTION, SECONDARY, EXPAND, MANOEUVRE, PRODUCE, TRANSFER, ABILITY, RETREAT = range(15, 23)
PROBE, RAZE, RESEARCH, AGREEMENT, VOTE, PASS, DECLINE, PROCEED, FOIL = range(23, len(VERBS))
