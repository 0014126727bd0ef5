"""The engine that a run uses when its model is on servers."""

import asyncio
import threading
import uuid
import weakref
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from statistics import fmean
from typing import Any

import torch
from torch import Tensor

from roledrift.engines.chat import ChatFormat, Token
from roledrift.engines.edits import Edit, find_edit
from roledrift.engines.hooks import Reading
from roledrift.engines.messages import EditIds, Reply, Request
from roledrift.engines.remote import wire
from roledrift.engines.remote.servers import ServerError, Servers
from roledrift.errors import UserError

MOST_AT_ONCE = 512


class RemoteEngine:
    """Prompts are tokenised here, so that a token has the same edits as in the local engine."""

    def __init__(self, servers: Servers, chat: ChatFormat, context: int) -> None:
        self._servers, self._chat, self._context = servers, chat, context
        self._files = sorted(set.intersection(*(set(own["files"]) for own in servers.descriptions.values())))
        self._names: weakref.WeakKeyDictionary[Edit, str] = weakref.WeakKeyDictionary()
        self._threads = ThreadPoolExecutor(MOST_AT_ONCE)
        self._tokenising = threading.Lock()

    async def answer(self, request: Request) -> Reply:
        return await asyncio.get_running_loop().run_in_executor(self._threads, self._reply, request)

    def generate(self, requests: Sequence[Request]) -> list[Reply]:
        return list(self._threads.map(self._reply, requests))

    def read(self, groups: Sequence[Sequence[Sequence[Token]]], wanted: Reading) -> Iterator[list[Tensor]]:
        if wanted.site != "block":
            raise UserError("the vLLM engine reads only the outputs of blocks; run this method without --server")

        def states(tokens: Sequence[Token]) -> Tensor:
            found = self.post(name := uuid.uuid4().hex, tokens, tokens[-1][1], read=list(wanted.layers))["states"]
            self.forget(name)
            parts = (sorted(found[str(layer)].items(), key=lambda part: int(part[0])) for layer in wanted.layers)
            return torch.stack([torch.cat([wire.unpack(text) for _, text in own])[: len(tokens)] for own in parts])

        return (list(self._threads.map(states, group)) for group in groups)

    def forget(self, dialogue: str) -> None:
        self._servers.forget(dialogue)

    def check(self, edits: Sequence[Edit], guided: bool) -> None:
        if guided:
            raise UserError("the vLLM engine has no guidance; run this method without --server")
        for edit in edits:
            self.name_of(edit)

    def name_of(self, edit: Edit) -> str:
        """Refuses an edit that a server could not run."""
        if edit not in self._names:
            if edit.site != "block":
                raise UserError(f"the vLLM engine edits only blocks' outputs, not {edit.site}; run without --server")
            self._names[edit] = wire.name_of(wire.encode(edit, self._files))
        return self._names[edit]

    def post(self, dialogue: str, tokens: Sequence[Token], then: EditIds, **asked: Any) -> dict[str, Any]:
        """One request as the server takes it. `then` are the edits of the tokens that it writes."""
        spans = wire.spans_of([*(ids for _, ids in tokens), then])
        edits = {edit_id: find_edit(edit_id) for _, ids in spans for edit_id in ids}
        named = [(start, [self.name_of(edits[edit_id]) for edit_id in ids]) for start, ids in spans]
        body = {"dialogue": dialogue, "tokens": [token for token, _ in tokens], "spans": named, **asked}
        return self._servers.post(body, lambda: [wire.encode(edit, self._files) for edit in edits.values()])

    def _reply(self, request: Request) -> Reply:
        self.check([], request.guidance is not None)
        with self._tokenising:
            prompt = self._chat.encode(request.messages, request.edits)
            forced = self._chat.encode_text(request.forced or "")
        if (length := len(prompt) + (len(forced) + 1 if forced else request.max_tokens)) > self._context:
            raise UserError(f"a dialogue of {length} tokens does not fit the server's context of {self._context}")
        sampling = {name: getattr(request, name) for name in ("max_tokens", "min_tokens", "temperature", "seed")}
        whole = prompt + [(token, request.edits) for token in forced]
        found = self.post(request.dialogue, whole, request.edits, **{"score": len(forced)} if forced else sampling)
        if found["finish"] not in ("stop", "length"):
            raise ServerError(f"the server gave no reply: {found['finish']}")
        tokens = forced or found["tokens"][: -1 if found["finish"] == "stop" else None]
        with self._tokenising:
            text = self._chat.decode(tokens)
        return Reply(
            text=text,
            tokens=tuple(tokens),
            truncated=found["finish"] == "length",
            applied=tuple(edit for edit in request.edits if self.name_of(find_edit(edit)) in found["applied"]),
            prompt_tokens=len(prompt),
            prefilled=len(prompt) - found["cached"],
            records={"surprise": -fmean(found["logprobs"])} if forced else found["records"],
        )
