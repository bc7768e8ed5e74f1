"""The small models that run on this machine: where their files are, and fetching them."""

import errno
import fcntl
import hashlib
import os
import re
import shutil
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from historian_contracts.errors import HistorianError

_TIMEOUT = 30
_ATTEMPTS = 3


@dataclass(frozen=True)
class Weights:
    name: str
    repo: str
    files: tuple[str, ...]
    # It names a local folder or file to use instead, or is `off`.
    variable: str

    @property
    def setting(self) -> str:
        return os.environ.get(self.variable, "").strip()

    @property
    def is_off(self) -> bool:
        return self.setting.lower() == "off"


EMBEDDING = Weights(
    "embedding",
    "Xenova/all-MiniLM-L6-v2",
    ("onnx/model.onnx", "tokenizer.json"),
    "HISTORIAN_EMBEDDING_MODEL",
)
PERCEPTION = Weights(
    "perception",
    "unsloth/Llama-3.2-1B-Instruct-GGUF",
    ("Llama-3.2-1B-Instruct-Q4_K_M.gguf",),
    "HISTORIAN_PERCEPTION_MODEL",
)


def find(weights: Weights) -> dict[str, Path] | None:
    """Each of its files by name, or None unless all are on this machine."""
    if weights.is_off:
        return None
    try:
        if weights.setting:
            place = Path(os.path.expanduser(weights.setting)).absolute()  # noqa: PTH111
            if len(weights.files) == 1 and place.is_file():
                return {weights.files[0]: place}
            return _in_folder(weights, place)
        # Read by hand, since the hub's client takes over half a second to import.
        snapshots = (_repo_folder(weights) / "snapshots").iterdir()
        newest_first = sorted(snapshots, key=lambda path: path.stat().st_mtime, reverse=True)
        return next(filter(None, (_in_folder(weights, path) for path in newest_first)), None)
    except OSError:
        return None


def may_download() -> bool:
    """Whether a service may fetch a model unasked."""
    return os.environ.get("HISTORIAN_MODEL_DOWNLOAD", "").strip() != "0" and not _offline()


def pull(weights: Weights, *, progress: bool = False) -> dict[str, Path]:
    """Fetches what is missing or damaged, going on from where an earlier try stopped."""
    if weights.setting or _offline():
        if found := find(weights):
            return found
        raise _failure(weights, _why_not_tried(weights))

    import httpx2
    from huggingface_hub import constants

    # Else the client reports which programs and coding tools are on this machine.
    constants.HF_HUB_DISABLE_TELEMETRY = True
    try:
        return {name: _pull_file(weights, name, progress) for name in weights.files}
    except (OSError, ValueError, httpx2.HTTPError, httpx2.InvalidURL) as error:
        raise _failure(weights, _cause(weights, error)) from error


def _in_folder(weights: Weights, folder: Path) -> dict[str, Path] | None:
    found = {}
    for name in weights.files:
        # Someone who saves the files one by one doesn't make the hub's subfolders.
        places = [path for path in (folder / name, folder / Path(name).name) if path.is_file()]
        if not places:
            return None
        found[name] = places[0]
    return found


def _offline() -> bool:
    value = os.environ.get("HF_HUB_OFFLINE") or os.environ.get("TRANSFORMERS_OFFLINE") or ""
    return value.upper() in ("1", "ON", "YES", "TRUE")


def _endpoint() -> str:
    return (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")


def _repo_folder(weights: Weights) -> Path:
    setting = os.environ.get
    home = setting("HF_HOME") or f"{setting('XDG_CACHE_HOME') or '~/.cache'}/huggingface"
    cache = setting("HF_HUB_CACHE") or setting("HUGGINGFACE_HUB_CACHE") or f"{home}/hub"
    cache = os.path.expandvars(os.path.expanduser(cache))  # noqa: PTH111
    return Path(cache, f"models--{weights.repo.replace('/', '--')}").absolute()


def _pull_file(weights: Weights, name: str, progress: bool) -> Path:
    import huggingface_hub as hub
    from huggingface_hub.errors import HfHubHTTPError

    url = hub.hf_hub_url(weights.repo, name, endpoint=_endpoint())
    token: str | bool = False
    try:
        about = hub.get_hf_file_metadata(url, token=token, timeout=_TIMEOUT)
    except HfHubHTTPError as error:
        # The models are public, so a token goes only to a hub that asks for one.
        if error.response.status_code not in (401, 403) or not (token := hub.get_token() or False):
            raise
        about = hub.get_hf_file_metadata(url, token=token, timeout=_TIMEOUT)
    if not (about.commit_hash and about.etag and re.fullmatch(r"[\w-]+", about.etag)):
        raise ValueError("not a hub's reply")

    # The client throws away a download that was cut short. So the bytes are fetched here, to the
    # place where it looks for them, and it does the rest.
    blob = _repo_folder(weights) / "blobs" / about.etag
    if not _is_whole(blob, about.etag, about.size):
        blob.parent.mkdir(parents=True, exist_ok=True)
        partial = blob.with_name(f"{blob.name}.partial")
        with blob.with_name(f".{blob.name}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not _is_whole(blob, about.etag, about.size):
                _download(url, token, partial, about.size, name if progress else None)
                if not _is_whole(partial, about.etag, about.size):
                    partial.unlink()
                    raise _failure(weights, f"{name} arrived damaged. Try again.")
                partial.replace(blob)
    cache = _repo_folder(weights).parent
    return Path(
        hub.hf_hub_download(weights.repo, name, cache_dir=cache, token=token, endpoint=_endpoint())
    )


def _is_whole(path: Path, etag: str, size: int | None) -> bool:
    if not path.is_file() or size not in (None, path.stat().st_size):
        return False
    # The hub tags a large file with its SHA-256.
    if not re.fullmatch("[0-9a-f]{64}", etag):
        return True
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest() == etag


def _download(url: str, token: str | bool, to: Path, size: int | None, label: str | None) -> None:
    import httpx2
    from huggingface_hub import get_session
    from huggingface_hub.utils import build_hf_headers, tqdm  # type: ignore[attr-defined]

    headers = build_hf_headers(token=token) | {"Accept-Encoding": "identity"}
    bar = tqdm(desc=label, total=size, unit="B", unit_scale=True, disable=not label)  # type: ignore[no-untyped-call]
    with to.open("ab") as file, bar:
        for attempts_left in reversed(range(_ATTEMPTS)):
            have = file.tell()
            if size and have >= size:
                return
            if size and shutil.disk_usage(to.parent).free < size - have:
                raise OSError(errno.ENOSPC, f"{(size - have) / 1e6:,.0f} MB more is needed")
            asked = headers | ({"Range": f"bytes={have}-"} if have and size else {})
            try:
                with get_session().stream(
                    "GET", url, headers=asked, timeout=_TIMEOUT, follow_redirects=True
                ) as response:
                    response.raise_for_status()
                    if response.status_code != 206:
                        file.truncate(file.seek(0))
                    bar.n = bar.last_print_n = bar.initial = file.tell()
                    for chunk in response.iter_bytes():
                        bar.update(file.write(chunk))
                    return
            except httpx2.TransportError:
                if not attempts_left:
                    raise


def _failure(weights: Weights, cause: str) -> HistorianError:
    return HistorianError(f"Can't get the {weights.name} model: {cause}", "model_unavailable", 503)


def _why_not_tried(weights: Weights) -> str:
    if weights.is_off:
        return f"{weights.variable} is off. Unset it."
    if weights.setting:
        folder = f"a folder with {' and '.join(weights.files)}"
        wanted = "a file" if len(weights.files) == 1 else folder
        return f"{weights.variable} is {weights.setting}, which is not {wanted}. Mend or unset it."
    return "HF_HUB_OFFLINE or TRANSFORMERS_OFFLINE forbids downloads. Unset it."


def _cause(weights: Weights, error: Exception) -> str:
    import httpx2

    # The address may hold a password.
    host = urlsplit(_endpoint()).netloc.rpartition("@")[2] or "the address in HF_ENDPOINT"
    instead = f"or copy the model here and name it in {weights.variable}."
    if isinstance(response := getattr(error, "response", None), httpx2.Response):
        answered = f"{host} answered {response.status_code} for {weights.repo}"
        if response.status_code in (401, 403):
            return f"{answered}: it refuses access. Check your proxy or HF_TOKEN, {instead}"
        if response.status_code == 404:
            return f"{answered}: it doesn't have it. Name another hub in HF_ENDPOINT, {instead}"
        return f"{answered}. Try again later, {instead}"
    if isinstance(error, httpx2.HTTPError):
        return (
            f"the connection to {host} failed ({type(error).__name__}). "
            f"Try again, which keeps what has arrived, {instead}"
        )
    if isinstance(error, OSError) and error.errno:
        cache = _repo_folder(weights).parent
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            return f"the disk of {cache} is full ({error.strerror}). Make room, or set HF_HOME."
        return f"{cache} can't be written ({error.strerror}). Name another folder in HF_HOME."
    return f"{host} doesn't answer as a model hub does. Check HF_ENDPOINT and your proxy, {instead}"
