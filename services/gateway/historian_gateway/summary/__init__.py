"""The visit summary: a page or two to hand to a doctor."""
