/* The twin of generators/wilson.py. */
#include "../carving.h"

void wilson(Carving carving, Rng rng)
{
    int32_t *left_for = per_cell(&carving, sizeof *left_for);
    clear(&carving, random_cell(&carving, &rng));
    for (int32_t position = 0; position < carving.cell_count; position++) {
        int32_t start = cell_at(&carving, position), here = start;
        while (!carving.is_cut[here]) {
            left_for[here] = choose_neighbor(&rng, neighbors(&carving, here));
            here = left_for[here];
        }
        for (int32_t cell = start; cell != here; cell = left_for[cell])
            join(&carving, cell, left_for[cell]);
    }
}
