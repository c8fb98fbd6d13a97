"""Calls a server that has been told to believe this machine's `X-Forwarded-For`."""

import time
from ipaddress import IPv4Address
from itertools import count
from typing import Any

import httpx2


class Caller:
    """Each request names another address, so the rate limits count it and never refuse it."""

    def __init__(self, client: httpx2.Client) -> None:
        self._client, self._addresses = client, count(int(IPv4Address("10.0.0.1")))

    def send(self, method: str, path: str, token: str = "", body: object = None) -> httpx2.Response:
        headers = {"X-Forwarded-For": str(IPv4Address(next(self._addresses)))}
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        return self._client.request(method, f"api/{path}", headers=headers, json=body)

    def ask(self, method: str, path: str, token: str = "", body: object = None) -> Any:
        return self.send(method, path, token, body).raise_for_status().json()

    def time(self, path: str, token: str = "") -> float:
        began = time.perf_counter()
        self.ask("GET", path, token)
        return (time.perf_counter() - began) * 1000
