/* The twin of generators/prim.py. */
#include "../carving.h"

INLINE void extend(List *frontier, bool *listed, const Carving *carving, int32_t cell)
{
    Neighbors uncut = uncut_neighbors(carving, cell);
    for (const int32_t *other = uncut.items; other < uncut.items + uncut.count; other++) {
        push_if(frontier, *other, !listed[*other]);
        listed[*other] = true;
    }
}

void prim(Carving carving, Rng rng)
{
    List frontier = new_list(carving.job);
    bool *listed = per_cell(&carving, sizeof *listed);
    extend(&frontier, listed, &carving, clear(&carving, random_cell(&carving, &rng)));
    while (frontier.count) {
        int32_t cell = take(&rng, frontier);
        Neighbors cut = cut_neighbors(&carving, cell);
        join(&carving, choice(&rng, cut), cell);
        extend(&frontier, listed, &carving, cell);
    }
}
