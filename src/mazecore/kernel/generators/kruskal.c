/* The twin of generators/kruskal.py. */
#include "../carving.h"
#include "union_find.h"

#define AHEAD 16

/* The walls come in random order, so without this each would wait for memory. */
INLINE void look_ahead(const Carving *carving, UnionFind groups, const List *untried)
{
    if (untried->count < 2 * AHEAD)
        return;
    Pair later = cells_beside(carving, untried->items[untried->count - 2 * AHEAD]);
    PREFETCH(groups.parents + later.one);
    PREFETCH(groups.parents + later.other);
    Pair soon = cells_beside(carving, untried->items[untried->count - AHEAD]);
    PREFETCH(groups.parents + groups.parents[soon.one]);
    PREFETCH(groups.parents + groups.parents[soon.other]);
}

void kruskal(Carving carving, Rng rng)
{
    UnionFind groups = new_union_find(carving.job, carving.table.size);
    List untried = walls(&carving);
    shuffle(&rng, untried);
    while (untried.count) {
        look_ahead(&carving, groups, &untried);
        Pair cells = cells_beside(&carving, pop(&untried));
        if (merge(groups, cells.one, cells.other))
            join(&carving, cells.one, cells.other);
    }
}
