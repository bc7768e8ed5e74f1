"""The signed chain of episodes."""
