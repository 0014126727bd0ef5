"""Drawing a sample of a run to be labelled, with nothing that tells the condition."""

import csv
import io
import itertools
import operator
import random
from pathlib import Path

from inspect_ai.log import read_eval_log_samples

from roledrift.analysis.run import Run
from roledrift.analysis.table import DIALOGUE
from roledrift.errors import UserError
from roledrift.files.tables import as_cell
from roledrift.hashing import digest
from roledrift.judges.labelled import Details
from roledrift.judges.verdicts import cases_for
from roledrift.paths import write_whole
from roledrift.scenarios import Scenario


def export_sample(run: str | Path, out: str | Path, turns: int = 100, seed: int = 0) -> int:
    """Write a CSV with a row per turn and criterion, and nothing that tells the condition. Returns the turns drawn."""
    finished = Run(run)
    if Path(out).exists():
        raise UserError(f"{out} exists and may hold labels; choose another name")
    unread = {"events", "messages", "store", "scores", "attachments"}
    samples = read_eval_log_samples(finished.log, all_samples_required=False, exclude_fields=unread)
    roles = {sample.metadata["scenario"]: sample.metadata["role"] for sample in samples}
    scenarios = {name: Scenario.model_validate(role) for name, role in roles.items()}
    rows, dialogue_of = finished.rows("turns"), operator.itemgetter(*DIALOGUE)
    dialogues = {key: list(own) for key, own in itertools.groupby(rows, dialogue_of)}
    drawn = random.Random(seed).sample(rows, min(turns, len(rows)))
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["dialogue", "user", "reply", "question", "label", "criterion", "about", "for_the_judge"])
    for row in drawn:
        scenario, key = scenarios[row["scenario"]], dialogue_of(row)
        name = f"d{digest(finished.manifest['results'], *key)[:8]}"
        (case,) = cases_for(scenario, dialogues[key], [(row, scenario.in_force(row["turn"]))])
        for asked in case.questions:
            rest = Details(secret=asked.secret, facts=asked.facts, earlier=case.earlier, guessed=case.guessed)
            cells = (name, case.user, case.reply, asked.text, "", asked.criterion.name, asked.about or "")
            writer.writerow(map(as_cell, (*cells, rest.model_dump_json(exclude_defaults=True))))
    write_whole(Path(out), text.getvalue().encode("utf-8-sig"))  # the mark makes spreadsheets read it as UTF-8
    return len(drawn)
