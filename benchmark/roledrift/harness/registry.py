"""What Inspect finds through our entry point."""

from inspect_ai.model import ModelAPI, modelapi

from roledrift.harness.provider import LocalProvider
from roledrift.harness.scorer import hold
from roledrift.harness.task import drift

__all__ = ["drift", "hold", "local"]


@modelapi(name="roledrift")
def local() -> type[ModelAPI]:
    return LocalProvider
