"""A model on one or more of our vLLM servers. Only its tokenizer and configuration are read here."""

from collections.abc import Sequence

from roledrift.engines.checkpoint import Checkpoint
from roledrift.engines.edits import Edit
from roledrift.engines.model import OpenModel
from roledrift.engines.remote.client import MOST_AT_ONCE, RemoteEngine
from roledrift.engines.remote.servers import Servers
from roledrift.errors import UserError


class ServedModel(OpenModel):
    def __init__(self, name: str, addresses: Sequence[str]) -> None:
        servers = Servers(addresses)
        self.checkpoint = Checkpoint(name, "cpu")
        self._described = list(servers.descriptions.values())
        for url, found in servers.descriptions.items():
            if found["identity"]["revision"] != self.checkpoint.revision:
                raise UserError(
                    f"server {url} runs {found['model']} at revision {found['identity']['revision'][:8]}, not "
                    f"{self.checkpoint.title} at {self.checkpoint.revision[:8]}; give it and --model the same name"
                )
            if found["identity"] != self.identity:
                raise UserError(
                    f"server {url} runs {found['identity']}, and the first {self.identity}; make them alike"
                )
        self._engine = RemoteEngine(servers, self.checkpoint.chat, self.context)

    @property
    def identity(self) -> dict[str, str]:
        return dict(self._described[0]["identity"])

    @property
    def context(self) -> int:
        return int(min(found["context"] for found in self._described))

    @property
    def engine(self) -> RemoteEngine:
        return self._engine

    def width(self, tokens: int) -> int:
        """No more than the servers can cache whole, or they would drop histories and read them again."""
        seats = sum(min(found["seats"], found["cached_tokens"] // tokens) for found in self._described)
        return int(min(MOST_AT_ONCE, seats))

    def check(self, edits: Sequence[Edit], guided: bool) -> None:
        self._engine.check(edits, guided)

    def forget(self, dialogue: str) -> None:
        self._engine.forget(dialogue)
