"""Recall, as a route."""

from fastapi import APIRouter

router = APIRouter(prefix="/api/memory", tags=["memory"])
