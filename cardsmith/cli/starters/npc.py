"""`cardsmith new npc`."""

from cardsmith.cli.starters.fighter import fighter_starter

command = fighter_starter(
    "npc",
    """Start a Turbo opponent called NAME, for the GM.

    An NPC starts weaker than a player's fighter: --fate 60 makes a minion, and about 150 a match
    for the standard fighter. Its score is 10 times the fate spent.
    """,
)
