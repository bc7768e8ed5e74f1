"""Gets the embedding model ready in the background. Until then, recall goes by words alone."""

import asyncio
import logging
import threading
from contextlib import suppress

from historian_contracts.errors import HistorianError
from historian_memory.embedding import Embedder
from historian_models import weights

log = logging.getLogger(__name__)

# Loading takes a core for a second, which the other services need while they start.
_START_SECONDS = 1.5
_LOOK_SECONDS = 5
_FIRST_RETRY_SECONDS, _LAST_RETRY_SECONDS = 15, 1800


class ModelSupply:
    def __init__(self) -> None:
        self.embedder: Embedder | None = None
        self._wanted = asyncio.Event()
        self._looked = asyncio.Event()
        self._loaded = asyncio.Event()
        self._stopped = threading.Event()

    async def settled(self) -> None:
        """Waits for a model that is on this machine to load, but never for a download."""
        self._wanted.set()
        await self._looked.wait()

    async def arrival(self) -> Embedder:
        await self._loaded.wait()
        assert self.embedder
        return self.embedder

    async def run(self) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._wanted.wait(), _START_SECONDS)
        await self._load()
        self._looked.set()
        if self.embedder or weights.EMBEDDING.is_off:
            return
        log.warning("recall goes by words alone until the embedding model is there")
        if weights.may_download():
            # A daemon, so that a download in hand doesn't hold up the service's exit.
            threading.Thread(target=self._download, daemon=True).start()
        try:
            pause = _LOOK_SECONDS
            while not self.embedder:
                await asyncio.sleep(pause)
                pause = pause if await self._load() else min(2 * pause, _LAST_RETRY_SECONDS)
        finally:
            self._stopped.set()

    async def _load(self) -> bool:
        """False if the files are there and can't be used."""
        if files := weights.find(weights.EMBEDDING):
            try:
                self.embedder = await asyncio.to_thread(Embedder, files)
            except Exception as error:
                log.error(
                    "can't load the embedding model (%s). Run `historian models pull`, "
                    "or check %s.",
                    type(error).__name__,
                    weights.EMBEDDING.variable,
                )
                return False
            self._loaded.set()
        return True

    def _download(self) -> None:
        pause = _FIRST_RETRY_SECONDS
        while not self._stopped.is_set():
            try:
                weights.pull(weights.EMBEDDING)
                return
            except HistorianError as error:
                log.warning("%s", error.message)
            except Exception:
                log.exception("the embedding model's download failed")
            self._stopped.wait(pause)
            pause = min(2 * pause, _LAST_RETRY_SECONDS)
