"""The messages and domain types that the services share."""
