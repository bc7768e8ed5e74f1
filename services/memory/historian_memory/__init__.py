"""The index of episodes, and recall."""
