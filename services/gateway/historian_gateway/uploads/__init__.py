"""Lab reports and letters: accepting, showing and confirming them."""
