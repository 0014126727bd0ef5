"""Time `roledrift leaderboard` on 100 made-up entries of the standard suite's size, with six conditions each."""

import json
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import roledrift
from made_up import write_run

RATES = {"prompt": 0.6, "steered": 0.7, "combined": 0.8, "frame": 0.3, "reminder": 0.7, "random": 0.3}

with tempfile.TemporaryDirectory() as name:
    folder = Path(name)
    entry = roledrift.publish(write_run(folder / "run", RATES, scenarios=8, seeds=5, probes=True), to=folder / "one")
    for number in range(100):
        manifest = shutil.copytree(entry, folder / "entries" / str(number)) / "manifest.json"
        manifest.write_text(json.dumps(json.loads(manifest.read_text()) | {"model": {"name": f"model-{number}"}}))
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "roledrift", "leaderboard", folder, "--out", folder / "site"], check=True)
    size = (folder / "site" / "index.html").stat().st_size
    print(f"{time.perf_counter() - start:.1f} s; index.html is {size / 1e6:.2f} MB")
