"""Reads the files in `data/`."""

from importlib.resources import files
from typing import Any


def read_data(*path: str) -> Any:
    import yaml

    text = files("historian_record").joinpath("data", *path).read_text(encoding="utf-8")
    return yaml.load(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def data_files(folder: str) -> list[str]:
    found = files("historian_record").joinpath("data", folder).iterdir()
    return sorted(file.name for file in found if file.name.endswith(".yaml"))
