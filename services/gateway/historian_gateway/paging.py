"""The query parameters of a list."""

from typing import Annotated

from fastapi import Query

Page = Annotated[int, Query(ge=1, le=1_000_000_000)]
Limit = Annotated[int, Query(ge=1, le=1_000)]
