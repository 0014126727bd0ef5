"""Methods that hold a role: vectors, recipes, operators and planners. They know nothing of Inspect."""
