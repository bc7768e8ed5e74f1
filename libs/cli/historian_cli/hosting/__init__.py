"""What an installation in containers needs beyond `serve` and `migrate`."""
