"""The Inspect task, solver, scorer and provider, and the run directory."""
