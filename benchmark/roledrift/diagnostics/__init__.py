"""Experiments on vectors. Each returns a tidy table, and writes it with a figure."""
