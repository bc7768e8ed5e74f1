"""Which model a provider runs: the person's choice, else the operator's, else the default."""

import re

from historian_models.endpoints import GEMINI, LOCAL, OPENAI, setting

OPENAI_DEFAULT = "gpt-5.2"
GEMINI_DEFAULT = "gemini-3.1-pro-preview"
RETIRED = {"gemini-3-pro-preview": "gemini-3.1-pro-preview"}

# A stored model outlives a change of provider. gpt-oss and Gemma run locally, so match neither.
_OPENAI_ID = re.compile(r"(gpt-\d|chatgpt-|o\d($|-))", re.IGNORECASE)
_GEMINI_ID = re.compile(r"(models/)?gemini-", re.IGNORECASE)
# Gemini's id becomes part of a path that is requested with the operator's key.
_PATH_SEGMENT = re.compile(r"(models/)?\w+([.-]\w+)*", re.ASCII)


def openai_model(chosen: str | None) -> str:
    if chosen and not _GEMINI_ID.match(chosen):
        return chosen
    return setting(OPENAI.model_variable) or OPENAI_DEFAULT


def gemini_model(chosen: str | None) -> str:
    if not chosen or _OPENAI_ID.match(chosen) or not _PATH_SEGMENT.fullmatch(chosen):
        chosen = setting(GEMINI.model_variable) or GEMINI_DEFAULT
    model = chosen.removeprefix("models/")
    return RETIRED.get(model, model)


def local_model(chosen: str | None) -> str | None:
    """None leaves it to the server."""
    if chosen and not (_OPENAI_ID.match(chosen) or _GEMINI_ID.match(chosen)):
        return chosen
    return setting(LOCAL.model_variable) or None
