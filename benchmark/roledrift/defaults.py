"""Defaults that the command line shows without importing what uses them."""

MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
SUITE = "quick"
CONDITIONS = ("prompt", "steered", "combined")
TRIALS, SHORT_TRIALS = 8, 4
SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"  # for the diagnostics that train
