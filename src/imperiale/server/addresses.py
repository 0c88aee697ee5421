"""Host names, origins, and the address that goes into a link."""

import ipaddress
import re
import socket
from collections.abc import Iterable
from urllib.parse import urlsplit

import ifaddr
from starlette.requests import HTTPConnection

from ..api.links import is_loopback
from .options import Options

# Home routers hand out the first kind; the last is mostly that of containers.
_HOME_NETWORKS = [ipaddress.ip_network(text) for text in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
#: Tunnels, bridges and virtual machines, as Linux and macOS name them and as Windows describes them.
_VIRTUAL = re.compile(
    r"^(br(?!oadcom)|lx[cd]br|virbr|veth|docker|podman|cni|flannel|vbox|vmnet|vnic|u?tun|tap|wg|ppp|ipsec|zt|feth|ham)"
    r"|virtual|vmware|hyper-v|vpn|tunnel|wintun|tailscale|zerotier|nordlynx|hamachi|anyconnect|warp",
    re.IGNORECASE,
)
#: A network of a longer prefix has no room for a router, this machine and a phone.
_SMALLEST_NETWORK = 29


def lan_addresses() -> list[str]:
    """This machine's addresses, read from its adapters. The likeliest to be the home network's is first."""
    found = [(each.nice_name, ip) for each in ifaddr.get_adapters() for ip in each.ips]
    return by_likelihood((name, f"{ip.ip}/{ip.network_prefix}") for name, ip in found if ip.is_IPv4)


def by_likelihood(adapters: Iterable[tuple[str, str]]) -> list[str]:
    def rank(adapter: tuple[str, ipaddress.IPv4Interface]) -> list[bool]:
        name, address = adapter
        alone = address.network.prefixlen > _SMALLEST_NETWORK
        return [
            alone,
            bool(_VIRTUAL.search(name)),
            *(address.ip not in network for network in _HOME_NETWORKS),
        ]

    parsed = [(name, ipaddress.IPv4Interface(text)) for name, text in adapters]
    ranked = [address.ip for _, address in sorted(parsed, key=rank)]
    return [str(address) for address in ranked if not (address.is_loopback or address.is_link_local)]


def client_address(connection: HTTPConnection) -> str | None:
    return connection.client.host if connection.client else None


def host_is_ours(connection: HTTPConnection, options: Options) -> bool:
    """Another site can point its own name at this server, but it cannot pass for a bare address."""
    name, _ = _split("//" + connection.headers.get("host", ""))
    if name is None:
        return False
    if name == "localhost" or _as_address(name):
        return True
    if options.local:
        machine = socket.gethostname().lower().removesuffix(".local")
        return bool(options.lan_address) and name in (machine, f"{machine}.local")
    return options.public_url is None or name == _split(options.public_url)[0]


def origin_is_ours(connection: HTTPConnection, options: Options) -> bool:
    """Browsers name the page that writes or opens a socket. Other clients carry nobody else's cookie."""
    origin = connection.headers.get("origin")
    ours = ["//" + connection.headers.get("host", ""), *filter(None, [options.public_url])]
    return origin is None or _split(origin) in map(_split, ours)


def base_url(connection: HTTPConnection, options: Options) -> str:
    """The page's address for links, with no slash at the end."""
    if options.public_url:
        return options.public_url
    host = connection.headers["host"]
    name, port = _split(f"//{host}")
    if options.lan_address and is_loopback(name):
        host = f"{options.lan_address}:{port or 80}"
    return f"{connection.scope['scheme'].replace('ws', 'http')}://{host}{options.root_path}"


def _split(url: str) -> tuple[str | None, int | None]:
    """The host, and the port unless it is a default one."""
    try:
        parts = urlsplit(url)
        return parts.hostname, None if parts.port in (80, 443) else parts.port
    except ValueError:
        return None, None


def _as_address(host: str | None) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host or "")
    except ValueError:
        return None
