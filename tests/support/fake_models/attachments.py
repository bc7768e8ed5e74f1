"""The vendors' rules for files that are sent inside a request."""

import base64
import re

from tests.support.fake_models.script import require

_PDF = "application/pdf"
_SIGNATURES = {
    _PDF: rb"%PDF-",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/png": rb"\x89PNG",
    "image/heic": rb"....ftyp",
}


def gemini_files(contents):
    blobs = [p["inlineData"] for content in contents for p in content["parts"] if "inlineData" in p]
    return [
        _checked(blob.get("mimeType"), base64.urlsafe_b64decode(blob["data"])) for blob in blobs
    ]


def openai_files(items):
    files = []
    for item in items:
        for part in item["content"] if isinstance(item.get("content"), list) else ():
            if part["type"] == "input_file":
                require(part.get("filename"), "Missing required parameter: 'filename'.")
                files.append(_from_url(part.get("file_data", ""), (_PDF,)))
            elif part["type"] == "input_image":
                files.append(_from_url(part.get("image_url"), ("image/jpeg", "image/png")))
            else:
                require(part["type"] in ("input_text", "output_text"), "Invalid content type.")
    return files


def _from_url(url, types):
    found = isinstance(url, str) and re.fullmatch(r"data:([\w/]+);base64,([A-Za-z0-9+/]+=*)", url)
    require(found, "Expected a base64-encoded data URL.")
    require(found[1] in types, f"Unsupported MIME type '{found[1]}'.")
    return _checked(found[1], base64.b64decode(found[2]))


def _checked(media_type, content):
    require(media_type in _SIGNATURES, f"Unsupported MIME type '{media_type}'.")
    require(re.match(_SIGNATURES[media_type], content, re.DOTALL), "The file is not of its type.")
    require(len(content) <= (50_000_000 if media_type == _PDF else 20_000_000), "File too large.")
    require(media_type != _PDF or not _is_locked(content), "The document has no pages.")
    return media_type, content


def _is_locked(content):
    import pypdfium2

    if b"/Encrypt" not in content:
        return False
    try:
        pypdfium2.PdfDocument(content).close()
    except pypdfium2.PdfiumError:
        return True
    return False
