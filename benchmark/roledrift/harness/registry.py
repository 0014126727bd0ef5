"""What Inspect finds through our entry point."""

from inspect_ai.model import ModelAPI, modelapi

from roledrift.harness.provider import Provider
from roledrift.harness.scorer import hold
from roledrift.harness.task import drift

__all__ = ["drift", "hold", "provider"]


@modelapi(name="roledrift")
def provider() -> type[ModelAPI]:
    return Provider
