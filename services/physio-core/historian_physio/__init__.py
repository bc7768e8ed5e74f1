"""The assistant's simulated body."""
