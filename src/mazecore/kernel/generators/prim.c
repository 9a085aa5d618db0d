/* The twin of generators/prim.py. */
#include "../carving.h"

/* A cell stays listed once it is cut, so those that aren't listed are the fresh ones. */
INLINE void extend(List *frontier, bool *listed, const Carving *carving, int32_t cell)
{
    listed[cell] = true;
    for (Neighbors others = neighbors(carving, cell); others.sides;) {
        int32_t other = next_neighbor(&others);
        push_if(frontier, other, !listed[other]);
        listed[other] = true;
    }
}

void prim(Carving carving, Rng rng)
{
    List frontier = new_list(carving.job);
    bool *listed = per_cell(&carving, sizeof *listed);
    extend(&frontier, listed, &carving, clear(&carving, random_cell(&carving, &rng)));
    while (frontier.count) {
        int32_t cell = take(&rng, &frontier);
        join(&carving, choose_neighbor(&rng, cut_neighbors(&carving, cell)), cell);
        extend(&frontier, listed, &carving, cell);
    }
}
