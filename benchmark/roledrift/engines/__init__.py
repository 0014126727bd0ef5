"""Engines turn a dialogue so far, with its edits, into the next reply. They know nothing of Inspect."""
