"""Postgres: roles, migrations, tenant transactions and outboxes."""
