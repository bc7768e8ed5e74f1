"""Interface files, NATS and the service runner."""
