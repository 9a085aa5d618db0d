/* The twin of generators/binary_tree.py. */
#include "../carving.h"

void binary_tree(Carving carving, Rng rng)
{
    for (int32_t position = 1; position < carving.cell_count; position++) {
        int32_t cell = cell_at(&carving, position);
        join(&carving, choose_neighbor(&rng, earlier_neighbors(&carving, cell)), cell);
    }
}
