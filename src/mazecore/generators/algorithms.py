"""The algorithms by name, and running one with or without its events."""

from collections import deque
from collections.abc import Callable, Iterator

from .. import kernel
from ..base.checks import one_of
from ..base.rng import Rng, Seed, stream_key
from ..errors import InvalidArgumentError
from ..grids.geometry import Geometry
from ..steps import Event
from .aldous_broder import aldous_broder
from .backtracker import backtracker
from .binary_tree import binary_tree
from .carving import Carving
from .division import division
from .eller import eller
from .growing_tree import growing_tree
from .hunt_and_kill import hunt_and_kill
from .kruskal import kruskal
from .prim import prim
from .sidewinder import sidewinder
from .wilson import wilson

_ANY_GRID: dict[str, Callable[[Carving, Rng], Iterator[Event]]] = {
    "backtracker": backtracker,
    "prim": prim,
    "kruskal": kruskal,
    "wilson": wilson,
    "aldous-broder": aldous_broder,
    "hunt-and-kill": hunt_and_kill,
    "growing-tree": growing_tree,
}
ALGORITHMS = _ANY_GRID | {
    "eller": eller,
    "sidewinder": sidewinder,
    "binary-tree": binary_tree,
    "division": division,
}


def algorithms_for(geometry: Geometry) -> list[str]:
    return list(ALGORITHMS if geometry.ground.has_posts and not geometry.mask else _ANY_GRID)


def check_algorithm(geometry: Geometry, algorithm: object) -> str:
    name = one_of(ALGORITHMS, "algorithm", algorithm)
    if name not in _ANY_GRID and name not in algorithms_for(geometry):
        raise InvalidArgumentError(
            f"{name} needs a whole square grid, not a {geometry.describe()}; "
            f"choose from: {', '.join(_ANY_GRID)}"
        )
    return name


def carving_events(carving: Carving, algorithm: str, seed: Seed) -> Iterator[Event]:
    return ALGORITHMS[algorithm](carving, Rng(seed, b"carve"))


def carve(geometry: Geometry, algorithm: str, seed: Seed) -> bytes:
    """Return the links that `carving_events` leaves, through the kernel where there is one."""
    if not kernel.compiled:
        carving = Carving(geometry)
        deque(carving_events(carving, algorithm, seed), maxlen=0)
        return bytes(carving.links)
    mask, cols, key = geometry.mask, geometry.cols, stream_key(seed, b"carve")
    if algorithm == "backtracker" and geometry.is_lattice:
        links: bytes = kernel.compiled.backtrack_lattice(geometry.rows, cols, mask, key)
    else:
        table, all_links = geometry.offset_table, geometry.all_links
        links = kernel.compiled.carve(algorithm, table, all_links, mask, cols, key)
    return links
