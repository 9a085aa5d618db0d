"""Union-find: which cells are already connected."""


class UnionFind:
    """Numbers in groups that can be merged."""

    def __init__(self, size: int) -> None:
        self._parents = list(range(size))

    def find(self, item: int) -> int:
        parents = self._parents
        while parents[item] != item:
            parents[item] = parents[parents[item]]
            item = parents[item]
        return item

    def merge(self, one: int, other: int) -> bool:
        """Put two items in one group; return False if they were in one already."""
        one, other = self.find(one), self.find(other)
        if one < other:
            self._parents[other] = one
        else:
            self._parents[one] = other
        return one != other
