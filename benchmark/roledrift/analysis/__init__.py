"""Curves and statistics over the turn table. The unit is the dialogue, never the turn."""
