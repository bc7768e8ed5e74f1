"""One module for each kind of answer. Each reads the record through `Lookups` alone."""
