"""The `historian` command and the local supervisor."""
