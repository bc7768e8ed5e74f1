"""An account's records, who else may open them, and erasing them."""
