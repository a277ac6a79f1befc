"""Finds the client's address and scheme behind proxies, for pages and sockets alike."""

from ipaddress import IPv6Address, ip_address

from solitaire_site.middleware.asgi_types import Scope, header


def as_sent_by_client(scope: Scope, proxies: int) -> Scope:
    """The scope with the address and scheme that the outermost trusted proxy saw."""
    # Daphne takes this from a header that anyone may send, and it would prefix every link that
    # Django builds, those in reset mails included.
    scope = scope | {"root_path": ""}
    if not proxies:
        return scope
    # Each proxy adds to the right. Whatever stands further left, the client wrote.
    hops = _entries(scope, b"x-forwarded-for")
    if len(hops) >= proxies and (address := _address(hops[-proxies])):
        scope["client"] = [address, 0]
    # Most proxies replace this one instead of adding to it, so it may be the shorter list.
    if _entries(scope, b"x-forwarded-proto")[-proxies:][0].lower() in ("https", "wss"):
        scope["scheme"] = "wss" if scope["type"] == "websocket" else "https"
    return scope


def _entries(scope: Scope, name: bytes) -> list[str]:
    return [entry.strip() for entry in header(scope, name).split(",")]


def _address(entry: str) -> str | None:
    """One spelling for each address, and no port: limits are counted by this text."""
    if entry.startswith("["):
        entry = entry[1:].partition("]")[0]
    elif entry.count(":") == 1:
        entry = entry.partition(":")[0]
    try:
        address = ip_address(entry.partition("%")[0])
    except ValueError:
        return None
    return str(address.ipv4_mapped or address if isinstance(address, IPv6Address) else address)
