"""Accounts, tokens and settings."""
