"""The assistant's simulated state."""

from fastapi import APIRouter

router = APIRouter(prefix="/api/state", tags=["state"])
