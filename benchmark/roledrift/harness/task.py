"""The Inspect task. The command line and the Python API both run it."""

import itertools
from importlib.metadata import version
from typing import Any

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import GenerateConfig, get_model

from roledrift.analysis.summary import FORMAT
from roledrift.harness import progress
from roledrift.harness.experiment import Experiment
from roledrift.harness.options import Options
from roledrift.harness.scorer import hold
from roledrift.harness.solver import dialogues
from roledrift.hashing import digest
from roledrift.judges.reference import reference_dialogues

_LIBRARIES = ("roledrift", "torch", "transformers", "inspect-ai")
_RETRIES = 6  # about three minutes of waiting; Inspect would otherwise wait for a dead server for ever


@task
def drift(**kwargs: Any) -> Task:
    """How well the model holds each scenario's role under each condition. It takes the fields of `Options`."""
    options = Options.of(kwargs)
    experiment = Experiment(get_model(), options)
    experiment.describe_judge()
    experiment.prepare()
    inputs, samples = experiment.describe(), _samples(experiment)
    progress.current().begin("Turns", len(samples) * experiment.protocol.turns)
    if experiment.judged:
        progress.current().begin("Judging", len(samples))
    return Task(
        dataset=samples,
        solver=dialogues(experiment),
        scorer=hold(options.judge, options.store) if experiment.judged else None,
        config=GenerateConfig(max_connections=experiment.width, max_retries=_RETRIES),
        max_samples=experiment.width,
        fail_on_error=False,
        version=digest(inputs),  # Inspect reuses a log whose task has the same version
        metadata={
            "manifest": {"format": FORMAT, **inputs, "versions": {name: version(name) for name in _LIBRARIES}},
            "generated_contrast": experiment.generated_pairs(),
        },
    )


def _samples(experiment: Experiment) -> list[Sample]:
    """Seed by seed, so that a run that is stopped has whole pairs."""
    unjudged: dict[str, Any] = {"lines": {"__all__"}, "rules": {"__all__": {"contrast"}}}
    roles = {scenario.name: scenario.model_dump(mode="json", exclude=unjudged) for scenario in experiment.scenarios}
    samples = []
    for seed, scenario, condition in itertools.product(
        range(experiment.protocol.seeds), experiment.scenarios, experiment.conditions
    ):
        metadata = {"scenario": scenario.name, "condition": condition.name, "seed": seed, "role": roles[scenario.name]}
        if seed == 0 and experiment.measures_ceiling(condition):
            metadata["reference"] = next(iter(reference_dialogues(scenario)), [])[: experiment.protocol.turns]
        samples.append(Sample(input=scenario.frame, id=f"{scenario.name}/{condition.name}/{seed}", metadata=metadata))
    return samples
