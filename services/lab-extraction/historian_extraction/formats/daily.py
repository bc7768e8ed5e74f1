"""A device's figure for a whole day."""

import datetime as dt

from historian_contracts.events import Metric


def daily_figure(
    source: str, name: str, day: dt.date, value: float, unit: str | None, *, partial: bool = False
) -> Metric:
    """`partial` is for a day that had not ended when the file was made."""
    return Metric(
        date=day,
        source=source,
        metric_name=name,
        value=value,
        unit=unit,
        daily_from=source,
        revision="preliminary" if partial else None,
    )
