"""What the operator does to accounts: `historian users`."""
