"""The model providers and token counting."""
