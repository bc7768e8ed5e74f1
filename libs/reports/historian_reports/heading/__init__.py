"""What a report says of itself: whose it is, who made it, and when the sample was taken."""

from historian_reports.heading.dates import read_date
from historian_reports.heading.facts import Heading, read_heading

__all__ = ["Heading", "read_date", "read_heading"]
