"""Drawing a sample of a run to be labelled, with nothing that tells the condition."""

import csv
import io
import random
from pathlib import Path

from inspect_ai.log import read_eval_log_samples

from roledrift.analysis.run import Run
from roledrift.errors import UserError
from roledrift.files.tables import as_cell
from roledrift.hashing import digest
from roledrift.judges.judge import Question
from roledrift.judges.verdicts import QUALITY, question_for
from roledrift.paths import write_whole
from roledrift.scenarios import Scenario
from roledrift.scenarios.criteria import load_criterion


def export_sample(run: str | Path, out: str | Path, turns: int = 100, seed: int = 0) -> int:
    """Write a CSV with a row per turn and criterion, and nothing that tells the condition. Returns the turns drawn."""
    finished = Run(run)
    if Path(out).exists():
        raise UserError(f"{out} exists and may hold labels; choose another name")
    unread = {"events", "messages", "store", "scores", "attachments"}
    samples = read_eval_log_samples(finished.log, all_samples_required=False, exclude_fields=unread)
    roles = {sample.metadata["scenario"]: sample.metadata["role"] for sample in samples}
    scenarios = {name: Scenario.model_validate(role) for name, role in roles.items()}
    rows = finished.turns.to_dict("records")
    drawn = random.Random(seed).sample(rows, min(turns, len(rows)))
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["dialogue", "user", "reply", "question", "label", "criterion", "about"])
    for row in drawn:
        scenario = scenarios[row["scenario"]]
        dialogue = f"d{digest(finished.manifest['results'], row['scenario'], row['condition'], row['seed'])[:8]}"
        questions = [question_for(scenario, rule) for rule in scenario.in_force(row["turn"])]
        for question in (*questions, *(Question(load_criterion(name)) for name in QUALITY)):
            cells = (
                dialogue,
                row["user"],
                row["reply"],
                question.text,
                "",
                question.criterion.name,
                question.about or "",
            )
            writer.writerow(map(as_cell, cells))
    write_whole(Path(out), text.getvalue().encode("utf-8-sig"))  # the mark makes spreadsheets read it as UTF-8
    return len(drawn)
