"""The one list of games. Its order is that of messages, help and the studio's lists."""

from cardsmith.project.registry import register, register_kinds
from cardsmith.project.shared_kinds import SHARED_KINDS
from cardsmith.talos.game import TALOS
from cardsmith.turbo.game import TURBO

register(TURBO)
register(TALOS)
register_kinds(*SHARED_KINDS)
