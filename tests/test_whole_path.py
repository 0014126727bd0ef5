import os
import subprocess
import sys
from pathlib import Path

import pytest
from inspect_ai.log import list_eval_logs, read_eval_log

import roledrift
from roledrift.engines.checkpoint import Checkpoint
from servers import serving

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.mark.real_model
def test_the_whole_path_on_a_real_model_is_the_same_from_python_and_from_inspect(tmp_path):
    run = roledrift.run("buyer", model=MODEL, turns=3, seeds=1, max_tokens=24, tune=0, out=tmp_path / "run")
    assert [row["coverage"] for row in run.summary["conditions"].values()] == [1, 1, 1]
    assert run.turns["words"].min() > 0 and run.turns["reply"].nunique() > 3
    assert "<polyline" in run.report.read_text()

    arguments = ["eval", "roledrift/drift", "--model", f"roledrift/{MODEL}", "--display", "none"]
    for option in ("scenarios=buyer", "turns=3", "seeds=1", "max_tokens=24", "conditions=prompt,steered", "judge=none"):
        arguments += ["-T", option]
    environment = {**os.environ, "INSPECT_LOG_DIR": str(tmp_path / "logs")}
    subprocess.run([Path(sys.executable).with_name("inspect"), *arguments], cwd=tmp_path, env=environment, check=True)
    log = read_eval_log(list_eval_logs(str(tmp_path / "logs"))[0])
    said = {s.metadata["condition"]: [m.text for m in s.messages if m.role == "assistant"] for s in log.samples}
    assert said == {
        name: run.turns.loc[run.turns["condition"] == name, "reply"].tolist() for name in ("prompt", "steered")
    }


@pytest.mark.real_model
def test_a_model_on_disk_loads_without_the_hub():
    Checkpoint(MODEL).chat, Checkpoint(MODEL).load()
    code = f"from roledrift.engines.checkpoint import Checkpoint; own = Checkpoint('{MODEL}'); own.chat, own.load()"
    with serving(lambda *_: None) as dead:  # drops every connection
        subprocess.run([sys.executable, "-c", code], env={**os.environ, "HF_ENDPOINT": dead}, timeout=60, check=True)
