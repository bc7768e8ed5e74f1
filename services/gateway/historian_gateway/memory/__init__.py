"""What the assistant remembers: its episodes, and recall."""
