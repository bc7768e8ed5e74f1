"""Reads the picture of a page: finds its lines of text, turns it upright, and reads each line."""

import re
import statistics
from dataclasses import replace

import cv2
import numpy as np
from PIL import Image, ImageOps

from historian_reports.page import Page, Word
from historian_reports.sources.ocr.networks import Pixels, text_map
from historian_reports.sources.ocr.perspective import levelled
from historian_reports.sources.ocr.spelling import legibility, words_in
from historian_reports.sources.ocr.strips import Strip, lean_of, strips_of
from historian_reports.sources.ocr.tone_marks import is_vietnamese, without_tone_marks
from historian_reports.sources.ocr.turning import turn

# The length of A4 in points, for a picture that has no size of its own.
_PAGE_LENGTH = 842.0
# The longer side, in pixels, of the pictures that read best: A4 at 200 dpi.
PICTURE_LENGTH = 2339


def read_picture(picture: Image.Image, number: int, length: float = _PAGE_LENGTH) -> Page:
    """`picture` is in shades of grey, as it is shown, and `length` its longer side in points."""
    # OpenCV would start a thread for each core, and each takes memory.
    cv2.setNumThreads(0)
    pixels, strips, turned = _upright(np.asarray(ImageOps.autocontrast(picture)))
    scale = length / max(pixels.shape)
    read = {strip: list(words_in(strip.cut_from(pixels), strip, scale)) for strip in strips}
    if is_vietnamese([word for words in read.values() for word in words]):
        for strip, first in read.items():
            line = strip.cut_from(pixels)
            if not np.array_equal(plain := without_tone_marks(line), line):
                second = list(words_in(plain, strip, scale))
                read[strip] = second if _numbers(second) == _numbers(first) else first
    words = _steadied([word for words in read.values() for word in words])
    height, width = pixels.shape
    page = Page(number, width * scale, height * scale, words, scanned=True, turned=turned % 360)
    return levelled(page, strips, scale)


def _numbers(words: list[Word]) -> list[str]:
    return re.findall(r"[<>≤≥]?\d[\d.,]*", " ".join(word.text for word in words))


def _upright(shown: Pixels) -> tuple[Pixels, list[Strip], float]:
    found = text_map(shown)
    turned = lean_of(strips_of(found))
    pixels = turn(shown, turned)
    # The detector is at its best on level text, but a second look takes as long as the first.
    found = text_map(pixels) if abs(turned) > 3 else turn(found, turned, fill=0)
    strips = strips_of(found)
    samples = sorted(strips, key=lambda strip: abs(strip.length / strip.size - 10))[:6]
    crops = [strip.cut_from(pixels) for strip in samples]
    as_it_is = sum(map(legibility, crops))
    unsure = as_it_is < 0.97 * len(crops)
    if unsure and sum(legibility(crop[::-1, ::-1]) for crop in crops) > as_it_is:
        turned += 180
        pixels = turn(shown, turned)
        strips = strips_of(text_map(pixels))
    return pixels, strips, turned


def _steadied(words: list[Word]) -> list[Word]:
    """Text of about the usual size gets just that height, as it would from a font."""
    usual = statistics.median(word.height for word in words) if words else 0.0
    steadied = []
    for word in words:
        if 0.75 * usual < word.height < 1.3 * usual:
            middle = (word.top + word.bottom) / 2
            word = replace(word, top=middle - usual / 2, bottom=middle + usual / 2)
        steadied.append(word)
    return sorted(steadied, key=lambda word: (word.top, word.x0))
