import os

import pytest
from ifaddr import IP, Adapter

from swd6.server import network, serve


@pytest.fixture
def interfaces(monkeypatch):
    monkeypatch.setattr(os, "environ", {})

    def have(**addresses):
        adapters = [Adapter(name, name, [IP(address, 24, name)]) for name, address in addresses.items()]
        monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)

    return have


def test_the_home_network_comes_before_containers_and_vpns(interfaces):
    interfaces(
        lo="127.0.0.1", docker0="172.17.0.1", virbr0="192.168.122.1", eth0="169.254.7.7", wlan0="10.0.0.8"
    )
    assert network.lan_addresses() == ["10.0.0.8", "192.168.122.1", "172.17.0.1"]


def test_lan_makes_the_lan_address_the_public_one(interfaces):
    interfaces(lo="127.0.0.1", wlan0="192.168.1.20")
    serve.open_to_lan(8000)
    assert os.environ["PUBLIC_URL"] == "http://192.168.1.20:8000"
    assert "192.168.1.20" in os.environ["ALLOWED_HOSTS"].split(",")


def test_lan_keeps_what_the_operator_set(interfaces):
    interfaces(wlan0="192.168.1.20")
    os.environ.update(PUBLIC_URL="https://dice.example.org", ALLOWED_HOSTS="attic.example")
    serve.open_to_lan(8000)
    assert os.environ["PUBLIC_URL"] == "https://dice.example.org"
    assert os.environ["ALLOWED_HOSTS"].startswith("attic.example,192.168.1.20")


def test_a_machine_on_no_network_has_no_public_address(interfaces):
    interfaces(lo="127.0.0.1")
    serve.open_to_lan(8000)
    assert "PUBLIC_URL" not in os.environ


def test_lan_prints_the_address_and_a_qr_code(settings, capsys):
    settings.PUBLIC_URL = "http://192.168.1.20:8000"
    serve.announce("0.0.0.0", 8000, lan=True)
    printed = capsys.readouterr().out
    assert "Players open http://192.168.1.20:8000/" in printed
    assert "█" in printed
