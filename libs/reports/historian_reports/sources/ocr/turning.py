"""Turns a picture about its middle, in the way that `Page.box_of` undoes."""

import cv2
import numpy as np

from historian_reports.sources.ocr.networks import Pixels


def turn(pixels: Pixels, degrees: float, fill: int = 255) -> Pixels:
    """Anticlockwise. The picture keeps its size, with its sides swapped if it lay on one."""
    quarters = round(degrees / 90)
    pixels = np.ascontiguousarray(np.rot90(pixels, quarters))
    if not (rest := degrees - 90 * quarters):
        return pixels
    height, width = pixels.shape
    matrix = cv2.getRotationMatrix2D(((width - 1) / 2, (height - 1) / 2), rest, 1)
    return cv2.warpAffine(
        pixels, matrix, (width, height), flags=cv2.INTER_CUBIC, borderValue=(fill,)
    )
