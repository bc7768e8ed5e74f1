"""Parts a leading <think> block from the answer, however the stream has cut the tags up."""

from typing import Literal

_OPEN, _CLOSE = "<think>", "</think>"


class ThinkTags:
    def __init__(self) -> None:
        self._place: Literal["start", "inside", "after", "answer"] = "start"
        self._held = ""

    def split(self, piece: str, *, last: bool = False) -> tuple[str, str]:
        """The thought and the answer in this piece. What may be half a tag waits for the next."""
        if self._place == "answer":
            return "", piece
        text, self._held = self._held + piece, ""
        if self._place == "start":
            text = text.lstrip()
            if text.startswith(_OPEN):
                self._place, text = "inside", text.removeprefix(_OPEN)
            elif _OPEN.startswith(text) and not last:
                self._held = text
                return "", ""
        thought = ""
        if self._place == "inside":
            thought, closed, text = text.partition(_CLOSE)
            if not closed:
                sure = len(thought) if last else max(0, len(thought) - len(_CLOSE))
                self._held = thought[sure:]
                return thought[:sure], ""
        text = text.lstrip()
        self._place = "answer" if text else "after"
        return thought, text
