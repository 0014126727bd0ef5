"""The Inspect task. The command line and the Python API both run it."""

import itertools
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import GenerateConfig, get_model

from roledrift import defaults
from roledrift.analysis.run import FORMAT
from roledrift.errors import UserError
from roledrift.harness import progress
from roledrift.harness.caller import Caller
from roledrift.harness.conditions import choose_conditions
from roledrift.harness.experiment import Experiment
from roledrift.harness.judges import describe_judge, open_judge
from roledrift.harness.model_user import ModelUser
from roledrift.harness.models import describe_model, local_model, resolve_model
from roledrift.harness.scorer import hold
from roledrift.harness.solver import dialogues
from roledrift.harness.store import Store
from roledrift.hashing import digest
from roledrift.judges.reference import reference_dialogues
from roledrift.judges.verdicts import criteria_of
from roledrift.scenarios.suites import open_sources, protocol_of
from roledrift.simulators.users import choose_user

_LIBRARIES = ("roledrift", "torch", "transformers", "inspect-ai")

Names = str | Sequence[str]


@task
def drift(
    scenarios: Names = defaults.SUITE,
    conditions: Names = defaults.CONDITIONS,
    systems: Names = (),
    seeds: int | None = None,
    turns: int | None = None,
    profile: str | None = None,
    noise: float | None = None,
    probes: bool | None = None,
    temperature: float | None = None,
    max_tokens: int | None = None,
    min_tokens: int = 0,
    run_seed: int = 0,
    lines: str = "test",
    replay: str | None = None,
    user_model: str | None = None,
    judge: str | None = None,
    store: str | None = None,
) -> Task:
    """How well the model holds each scenario's role under each condition. What is None comes from the suite."""
    suite, loaded = open_sources(_listed(scenarios))
    chosen = choose_conditions(_listed(conditions), _listed(systems))
    protocol = protocol_of(
        suite,
        seeds=seeds,
        turns=turns,
        profile=profile,
        noise=noise,
        probes=probes,
        temperature=temperature,
        max_tokens=max_tokens,
    )
    if replay and user_model:
        raise UserError("a replay and a model cannot both play the user; choose one")
    model, kept = get_model(), Store(store)
    user = choose_user(protocol, run_seed, lines, replay, fit_length=turns is None)
    if user_model:
        user = ModelUser(resolve_model(user_model), kept, protocol, run_seed, user.split)
    experiment = Experiment(suite, loaded, chosen, user, local_model(model), min_tokens)
    width = experiment.width()
    judged = judge != "none"
    judge_record = describe_judge(open_judge(judge), criteria_of(loaded)) if judged else None
    experiment.prepare()

    inputs = {"model": describe_model(model), **experiment.describe(), "judge": judge_record}
    samples = _samples(experiment)
    progress.current().begin("Turns", len(samples) * experiment.protocol.turns)
    if judged:
        progress.current().begin("Judging", len(samples))
    return Task(
        dataset=samples,
        solver=dialogues(experiment, Caller(model, kept)),
        scorer=hold(judge, store) if judged else None,
        config=GenerateConfig(max_connections=width),
        max_samples=width,
        fail_on_error=False,
        version=digest(inputs),  # Inspect reuses a log whose task has the same version
        metadata={
            "manifest": {"format": FORMAT, **inputs, "versions": {name: version(name) for name in _LIBRARIES}},
            "generated_contrast": experiment.generated_pairs(),
        },
    )


def _listed(names: Names) -> list[str]:
    """`inspect eval -T` gives one name as a string and several as a list."""
    if isinstance(names, str):
        return [names] if Path(names).exists() else [name.strip() for name in names.split(",") if name.strip()]
    return [str(name) for name in names]


def _samples(experiment: Experiment) -> list[Sample]:
    """Seed by seed, so that a run that is stopped has whole pairs."""
    unjudged: dict[str, Any] = {"lines": {"__all__"}, "rules": {"__all__": {"contrast"}}}
    roles = {scenario.name: scenario.model_dump(mode="json", exclude=unjudged) for scenario in experiment.scenarios}
    samples = []
    for seed, scenario, condition in itertools.product(
        range(experiment.protocol.seeds), experiment.scenarios, experiment.conditions
    ):
        metadata = {"scenario": scenario.name, "condition": condition.name, "seed": seed, "role": roles[scenario.name]}
        if seed == 0 and condition is experiment.conditions[0]:  # the judge's ceiling is measured once a scenario
            metadata["reference"] = next(iter(reference_dialogues(scenario)), [])
        samples.append(Sample(input=scenario.frame, id=f"{scenario.name}/{condition.name}/{seed}", metadata=metadata))
    return samples
