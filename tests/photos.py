"""Our own mazes, spoiled as a camera spoils them, with the known route carried along."""

import io
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter
from scipy.spatial import KDTree

import mazecore

CELL = 20


class Photo(NamedTuple):
    """A picture, and the (row, col) pixels of the route that the library draws on it."""

    image: Image.Image
    route: np.ndarray
    cell: float


def drawn(maze, cell_size=CELL, **options):
    def png(**more):
        data = mazecore.render(maze, "png", cell_size=cell_size, **options, **more)
        return Image.open(io.BytesIO(data)).convert("RGB")

    solution = mazecore.solve(maze, algorithm="bfs")
    line = np.asarray(png(solution=solution, solution_color="#ff00ff"), int)
    return Photo(png(), np.argwhere(abs(line - (255, 0, 255)).sum(axis=2) < 90), cell_size)


def tilted(photo, seed, paper=None):
    """Turn it by up to 20 degrees, and move each corner by up to 6% for perspective."""
    random, size = np.random.default_rng(seed), np.array(photo.image.size)
    corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * size
    angle = random.uniform(-0.35, 0.35)
    turn = np.array([(np.cos(angle), np.sin(angle)), (-np.sin(angle), np.cos(angle))])
    moved = (corners + random.uniform(-0.06, 0.06, (4, 2)) * size) @ turn
    moved += photo.cell - moved.min(axis=0)
    forward, back = _projection(corners, moved), _projection(moved, corners)
    image = photo.image.transform(
        tuple(int(side + photo.cell) for side in moved.max(axis=0)),
        Image.Transform.PERSPECTIVE,
        back.ravel()[:8],
        Image.Resampling.BICUBIC,
        fillcolor=paper or photo.image.getpixel((0, 0)),
    )
    x, y, w = forward @ np.vstack([photo.route.T[::-1], np.ones(len(photo.route))])
    return Photo(image, np.column_stack([y / w, x / w]), photo.cell)


def _projection(corners, moved):
    rows = [
        row
        for (x, y), (u, v) in zip(corners, moved, strict=True)
        for row in ([x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y])
    ]
    return np.append(np.linalg.solve(rows, np.ravel(moved)), 1).reshape(3, 3)


def spoiled(photo, seed):
    """Blur it, light it warmly from one side, add grain, and save it as a poor JPEG."""
    random = np.random.default_rng(seed)
    pixels = np.asarray(photo.image.filter(ImageFilter.GaussianBlur(photo.cell / 25)), np.float32)
    rows, cols = np.ogrid[: pixels.shape[0], : pixels.shape[1]]
    slope = rows * random.normal() + cols * random.normal()
    light = 0.95 - 0.5 * (slope - slope.min()) / np.ptp(slope)
    pixels *= light[..., None].astype(np.float32) * np.float32([1, 0.95, 0.85])
    pixels += 3 * random.standard_normal((*light.shape, 1), np.float32)
    file = io.BytesIO()
    Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).save(file, "JPEG", quality=60)
    return photo._replace(image=Image.open(file).convert("RGB"))


def glared(photo, center, radius, strength):
    """Wash out a round patch. From a strength of 1, nothing is left at its centre."""
    pixels = np.asarray(photo.image, float)
    rows, cols = np.ogrid[: pixels.shape[0], : pixels.shape[1]]
    away = np.hypot(rows - center[0], cols - center[1]) / radius
    glare = np.minimum(1, strength * np.exp(-(away**2)))[..., None]
    return photo._replace(image=Image.fromarray((pixels + (255 - pixels) * glare).astype(np.uint8)))


def follows(points, photo):
    """Tell whether neither the points' line nor the known route strays a cell from the other."""
    steps = np.arange(0, len(points) - 0.99, 0.02)
    axes = np.transpose(points)
    line = np.column_stack([np.interp(steps, range(len(points)), axis) for axis in axes])
    strays = KDTree(photo.route).query(line)[0].max(), KDTree(line).query(photo.route)[0].max()
    return max(strays) < photo.cell
