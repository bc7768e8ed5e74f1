"""A file sent in a multipart form."""

import asyncio
import hashlib
from collections.abc import AsyncIterator
from typing import Any

from pydantic import BaseModel
from starlette.datastructures import FormData, UploadFile

from historian_contracts.errors import HistorianError
from historian_contracts.limits import MEGABYTE
from historian_gateway.guard import upload_too_large

_CHUNK_BYTES = 1024 * 1024


def form_schema(*options: type[BaseModel]) -> dict[str, Any]:
    properties = {"file": {"type": "string", "format": "binary"}}
    for model in options:
        properties |= model.model_json_schema()["properties"]
    form = {"type": "object", "required": ["file"], "properties": properties}
    return {"requestBody": {"required": True, "content": {"multipart/form-data": {"schema": form}}}}


def file_of(form: FormData, max_megabytes: int) -> UploadFile:
    upload = form.get("file")
    if not isinstance(upload, UploadFile):
        raise HistorianError("Send the file as multipart/form-data, in a field named `file`.")
    if not upload.size:
        raise HistorianError("The file is empty. Export or download it again.", "empty_file")
    if upload.size > max_megabytes * MEGABYTE:
        raise upload_too_large(max_megabytes)
    return upload


def options_of(form: FormData) -> dict[str, Any]:
    return {name: value for name, value in form.items() if name != "file" and value}


def name_of(file: UploadFile) -> str:
    return "".join(filter(str.isprintable, file.filename or ""))[:255] or "file"


async def digest(file: UploadFile) -> bytes:
    return (await asyncio.to_thread(hashlib.file_digest, file.file, "sha256")).digest()  # type: ignore[arg-type]


async def chunks(file: UploadFile) -> AsyncIterator[tuple[int, bytes]]:
    await file.seek(0)
    position = 0
    while chunk := await file.read(_CHUNK_BYTES):
        yield position, chunk
        position += 1
