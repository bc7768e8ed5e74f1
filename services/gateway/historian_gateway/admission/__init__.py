"""What the gateway takes on, and what it turns away."""
