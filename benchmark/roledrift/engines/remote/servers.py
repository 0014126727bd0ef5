"""Several servers as one. A dialogue stays on its server, where its cache is, until that server dies."""

import logging
import os
import threading
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

import httpx

from roledrift.engines.remote import wire
from roledrift.errors import UserError

KEY_VARIABLE = "VLLM_API_KEY"
_TIMEOUT = httpx.Timeout(600, connect=10, pool=None)

logger = logging.getLogger(__name__)


class ServerError(RuntimeError):
    """A request that no server could answer."""


class Servers:
    """`descriptions` holds what each said of itself at the start."""

    def __init__(self, addresses: Sequence[str]) -> None:
        key = os.environ.get(KEY_VARIABLE)
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        # uvicorn closes a connection after 5 idle seconds, and using one just then would look like a death.
        limits = httpx.Limits(max_connections=None, keepalive_expiry=2)
        self._client = httpx.Client(headers=headers, timeout=_TIMEOUT, limits=limits)
        self.descriptions = {url: self._describe(url) for url in map(_normal, addresses)}
        self._living = list(self.descriptions)
        self._homes: dict[str, str] = {}
        self._lock = threading.Lock()

    def post(self, body: dict[str, Any], edits: Callable[[], list[str]]) -> dict[str, Any]:
        """`edits` gives the request's edits in full, for a server that does not know them yet."""
        while True:
            url = self._home(body["dialogue"])
            try:
                response = self._client.post(url + wire.PATH, json=body)
                if response.status_code == wire.UNKNOWN_EDITS:
                    response = self._client.post(url + wire.PATH, json=body | {"edits": edits()})
                if response.is_success:
                    answer: dict[str, Any] = response.json()
                    return answer
                if self._client.get(f"{url}/health").is_success:  # the request is at fault, and would be anywhere
                    raise ServerError(f"the server refused a request ({response.status_code}): {response.text[:300]}")
            except httpx.TransportError:
                pass
            with self._lock:
                if url in self._living:
                    self._living.remove(url)
                    logger.warning("a server stopped answering; %d left", len(self._living))

    def forget(self, dialogue: str) -> None:
        with self._lock:
            self._homes.pop(dialogue, None)

    def _home(self, dialogue: str) -> str:
        with self._lock:
            if not self._living:
                raise ServerError("no server answers any more; start one, and run the same command again")
            if self._homes.get(dialogue) not in self._living:
                load = Counter(self._homes.values())
                self._homes[dialogue] = min(self._living, key=load.__getitem__)
            return self._homes[dialogue]

    def _describe(self, url: str) -> dict[str, Any]:
        try:
            response = self._client.get(url + wire.PATH, timeout=30)
        except httpx.HTTPError as error:
            raise UserError(f"server {url} does not answer ({error}); start it with 'roledrift serve'") from error
        if response.status_code in (401, 403):
            raise UserError(f"server {url} refuses the key; put its API key in {KEY_VARIABLE}")
        try:
            found: dict[str, Any] = response.raise_for_status().json()
            protocol = found["protocol"]
        except (httpx.HTTPError, ValueError, KeyError, TypeError) as error:
            raise UserError(f"server {url} does not have our worker; start it with 'roledrift serve'") from error
        if protocol != wire.PROTOCOL:
            raise UserError(f"server {url} runs another release of roledrift; install the same on both sides")
        return found


def _normal(address: str) -> str:
    try:
        url = httpx.URL(address if "://" in address else f"http://{address}")
    except httpx.InvalidURL as error:
        raise UserError("a server's address must look like http://HOST:PORT") from error
    if url.userinfo or url.query:
        raise UserError(f"a server's address is logged, so it may hold no key; put the key in {KEY_VARIABLE}")
    return str(url).rstrip("/").removesuffix("/v1")
