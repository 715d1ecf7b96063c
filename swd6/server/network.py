"""This machine's names on the local network, read from its interfaces: nothing is sent."""

import socket
from ipaddress import IPv4Address

import ifaddr

# Interfaces of containers, virtual machines and VPNs, which the phones at the table seldom reach.
VIRTUAL = (
    *("br-", "bridge", "cni", "docker", "hyper-v", "lxc", "lxd", "podman", "tailscale", "tap", "tun"),
    *("utun", "vbox", "veth", "virbr", "virtualbox", "vmnet", "vmware", "wg", "zt"),
)


def lan_addresses() -> list[str]:
    """IPv4 addresses, the likeliest to be the home network first."""
    found = [
        (adapter.nice_name.lower().startswith(VIRTUAL), IPv4Address(entry.ip))
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str)
    ]
    found.sort(key=lambda each: (each[0], not each[1].is_private, each[1].packed[0] != 192))
    return [str(address) for _, address in found if not (address.is_loopback or address.is_link_local)]


def host_names() -> list[str]:
    name = socket.gethostname().lower()
    return [name, name.split(".")[0] + ".local"]
