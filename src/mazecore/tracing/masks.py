"""Measuring and reshaping sets of pixels."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

Mask = NDArray[np.bool_]
Field = NDArray[np.floating[Any]]
"""A number for each pixel."""
Labels = NDArray[np.int32]
Pixel = tuple[int, int]

_RIDGE_SLOPE = 0.35
"""Distance grows by 1 a pixel away from a wall, by 0.7 out of a corner and by 0 along a middle."""


def distance_to(mask: Mask) -> Field:
    distance: Field = ndimage.distance_transform_edt(~mask).astype(np.float32)
    return distance


def pieces_of(mask: Mask) -> tuple[Labels, NDArray[np.intp]]:
    """Number the connected pieces from 1, and give each number's area. That of 0 is 0."""
    labels, count = ndimage.label(mask, np.ones((3, 3)))
    return labels, np.bincount(labels[mask], minlength=count + 1)


def spans_of(labels: Labels) -> NDArray[np.intp]:
    """Give for each number the longer side of its piece's box."""
    boxes = ndimage.find_objects(labels)
    return np.array([0, *(max(side.stop - side.start for side in box) for box in boxes)])


def long_pieces(mask: Mask, span: float) -> Mask:
    labels, _ = pieces_of(mask)
    return mask & (spans_of(labels) >= span)[labels]


def reached(mask: Mask, seeds: Mask) -> Mask:
    """Keep the pieces that hold a seed."""
    labels, areas = pieces_of(mask)
    return mask & (np.bincount(labels[seeds], minlength=areas.size) > 0)[labels]


def grown(mask: Mask, reach: float) -> Mask:
    """Add the pixels within a square's reach, which is much quicker than a disc's."""
    larger: Mask = ndimage.maximum_filter(mask, 2 * round(reach) + 1)
    return larger


def shrunk(mask: Mask, reach: float) -> Mask:
    """Drop the pixels within a square's reach of the mask's edge, or the picture's."""
    smaller: Mask = ndimage.minimum_filter(mask, 2 * round(reach) + 1, mode="constant")
    return smaller


def closed(mask: Mask, radius: float) -> Mask:
    """Add every place that a disc can't get to."""
    margin = int(radius) + 2
    room_for_disc = distance_to(np.pad(mask, margin)) > radius
    return (distance_to(room_for_disc) > radius)[margin:-margin, margin:-margin]


def filled(mask: Mask) -> Mask:
    """Add what the mask surrounds."""
    labels, _ = ndimage.label(np.pad(~mask, 1, constant_values=True))
    whole: Mask = (labels != labels[0, 0])[1:-1, 1:-1]
    return whole


def middles(clearance: Field) -> Mask:
    """Return the skeleton's level stretches: the lines midway between facing walls."""
    rise = ndimage.maximum_filter(clearance, 3, mode="constant", cval=np.inf) - clearance
    is_middle: Mask = (rise < _RIDGE_SLOPE) & (clearance > 0)
    return is_middle


def usual_width(clearance: Field, within: Mask) -> float:
    """Measure the width of the strips whose distances from their edges are given.

    It is the median by area, so that slivers count for little, however many they are.
    """
    halves = np.sort(clearance[middles(clearance) & within])
    areas = np.cumsum(halves)
    return 2 * float(halves[np.searchsorted(areas, areas[-1] / 2)]) - 0.5 if halves.size else 1.0


def nearest(mask: Mask, to: tuple[float, float]) -> Pixel:
    rows, cols = np.nonzero(mask)
    best = np.argmin((rows - to[0]) ** 2 + (cols - to[1]) ** 2)
    return int(rows[best]), int(cols[best])


def center_of(mask: Mask) -> tuple[float, float]:
    rows, cols = np.nonzero(mask)
    return float(rows.mean()), float(cols.mean())
