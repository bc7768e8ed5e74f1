"""An installation on this machine: its servers, its services and their supervisor."""
