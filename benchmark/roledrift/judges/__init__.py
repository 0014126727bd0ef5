"""Criteria put to judges, and the verdicts that follow from their answers."""
