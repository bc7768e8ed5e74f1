"""What an account has stored and spent."""
