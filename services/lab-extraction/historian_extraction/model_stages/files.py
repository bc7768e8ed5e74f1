"""Which files may be sent to which provider."""

from historian_contracts.errors import HistorianError
from historian_contracts.extraction import ExtractionResult
from historian_models.documents import MAX_BYTES, PDF, Attachment
from historian_models.endpoints import Endpoint

_JUNK_BYTES = 65_536
_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"mif1", b"msf1")
_LOCKED = ("password_required", "wrong_password")
_BROKEN = ("damaged_file", "truncated_file", "empty_file")
_OVERSIZED = ("too_large", "too_many_pages", "too_many_pixels")


def attachment_of(content: bytes, local: ExtractionResult, password: str | None) -> Attachment:
    """Raises with the reason if no provider can take it. Nothing here parses the file."""
    file = _by_content(content)
    # A PDF that only forbids printing or copying is encrypted too, but opens for anyone.
    opens_freely = not password and (local.success or local.code == "not_a_lab_report")
    encrypted = file is not None and file.media_type == PDF and b"/Encrypt" in content
    if local.code in _LOCKED or (encrypted and not opens_freely):
        raise _unsent("it is locked with a password")
    if local.code in _BROKEN:
        raise _unsent("it could not be opened")
    if local.code in _OVERSIZED:
        raise _unsent("it is too large")
    if file is None:
        raise _unsent("it is not a PDF, JPEG, PNG or HEIC")
    return file


def why_not_sent(file: Attachment, endpoint: Endpoint) -> str | None:
    kind = file.media_type.partition("/")[2].upper()
    start = f"The file was not sent to {endpoint.label}"
    if (most := MAX_BYTES[endpoint].get(file.media_type)) is None:
        return f"{start}, which takes no {kind}. Save it as a JPEG to have it sent."
    if len(file.content) > most:
        return f"{start}: it is a {kind} of over {most // 1_000_000} MB. Split or shrink it."
    return None


def _by_content(content: bytes) -> Attachment | None:
    if content.startswith(b"\xff\xd8\xff"):
        return Attachment("image/jpeg", content)
    if content.startswith(b"\x89PNG\r\n\x1a\n"):
        return Attachment("image/png", content)
    if content[4:8] == b"ftyp" and content[8:12] in _HEIC_BRANDS:
        return Attachment("image/heic", content)
    if (start := content.find(b"%PDF-", 0, _JUNK_BYTES)) >= 0:
        return Attachment(PDF, content[start:])
    return None


def _unsent(reason: str) -> HistorianError:
    return HistorianError(f"The file was not sent to a model: {reason}.", "unsupported_file")
