"""The record in Postgres. Each function runs inside a tenant's transaction."""
