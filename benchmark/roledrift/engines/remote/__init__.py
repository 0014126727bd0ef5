"""The vLLM engine: a server with our worker, and the client that a run uses."""
