"""roledrift, as a user runs it: the Inspect task with its log, store and report. Only the judge is left out."""

import json
import os
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import roledrift
from workload import Workload, serve

# Settings are spelt out, so that the prompt is the peers' and no model's tuned settings change the work.
# At strength 0 all three edits run and the tokens are those of `unsteered`, so the two differ by the cost of steering.
CONDITIONS = {
    "steered": "combined:strength=0.1",
    "served": "combined:strength=0.1",
    "strength-0": "combined:strength=0",
    "unsteered": "prompt:wording=plain:shots=0",
}


def prepare(_work: Workload, setting: str) -> Callable[[Workload], dict[str, Any]]:
    def converse(work: Workload) -> dict[str, Any]:
        with tempfile.TemporaryDirectory() as folder:
            replay = Path(folder, "lines.jsonl")
            chats = [{"messages": [{"role": "user", "content": line} for line in lines]} for lines in work.lines]
            replay.write_text("\n".join(map(json.dumps, chats)))
            run = roledrift.run(
                "buyer",
                model=work.model,
                device=None if setting.startswith("served") else work.device,
                servers=[os.environ["SERVER"]] if setting.startswith("served") else [],
                out=Path(folder, "run"),
                conditions=[CONDITIONS[setting.removesuffix("-eager")]],
                replay=str(replay),
                seeds=len(work.lines),
                turns=work.turns,
                max_tokens=work.tokens,
                min_tokens=work.min_tokens,
                temperature=work.temperature,
                judge="none",
                tune=0,
            )
            if failures := run.manifest["failures"]:
                raise RuntimeError(failures)
            cost = run.manifest["cost"]
            return {"generated": cost["generated_tokens"], "prefilled": cost["prefilled_tokens"]}

    return converse


if __name__ == "__main__":
    serve(prepare)
