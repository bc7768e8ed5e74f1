"""What the person told the assistant: telling it from a question, finding it, and quoting it."""
