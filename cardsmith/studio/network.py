"""The way in for a tablet: one more address to listen at, where every request needs a key."""

import secrets
from dataclasses import dataclass, field
from ipaddress import IPv4Address

import ifaddr

from cardsmith.documents.diagnostics import InputError
from cardsmith.words import quoted

# People type the key, so it has no two letters that look alike. Twelve of these are 59 bits.
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_WHERE = "this computer's Wi-Fi or network settings show it, such as 192.168.1.20"


def _fresh_key() -> str:
    return "-".join("".join(secrets.choice(_LETTERS) for _ in range(4)) for _ in range(3))


@dataclass(frozen=True)
class Network:
    """`address` is this computer's own, on the network that the other devices are on."""

    address: str
    key: str = field(default_factory=_fresh_key, repr=False)

    def opens_to(self, key: str) -> bool:
        return secrets.compare_digest(key.lower().encode(errors="replace"), self.key.encode())

    def link(self, port: int) -> str:
        return f"http://{self.address}:{port}/?key={self.key}"


def network_at(address: str | None = None) -> Network:
    """At that address, or else at this computer's likeliest on a private network."""
    if address is None:
        found = (own for own in map(IPv4Address, _own_addresses()) if _is_private(own))
        if usable := [own for own in found if not (own.is_loopback or own.is_link_local)]:
            # Homes are mostly at 192.168, and containers and tunnels at 172 and 10.
            return Network(str(min(usable, key=lambda own: own.packed[0] != 192)))
        raise InputError(f"found no address on a private network; give it with --address: {_WHERE}")
    try:
        given = IPv4Address(address.strip())
    except ValueError:
        raise InputError(f"{quoted(address)} is not an address; {_WHERE}") from None
    if not _is_private(given) or str(given) == "127.0.0.1":
        raise InputError(f"{given} is not an address on a private network; {_WHERE}")
    return Network(str(given))


def _is_private(address: IPv4Address) -> bool:
    return address.is_private and not (address.is_unspecified or address.is_reserved)


def _own_addresses() -> list[str]:
    """From the adapters. Looking the computer's name up could ask a name server."""
    try:
        adapters = ifaddr.get_adapters()
    except OSError:
        return []
    return [own.ip for adapter in adapters for own in adapter.ips if isinstance(own.ip, str)]
