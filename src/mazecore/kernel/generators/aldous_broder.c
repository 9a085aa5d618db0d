/* The twin of generators/aldous_broder.py. */
#include "../carving.h"

void aldous_broder(Carving carving, Rng rng)
{
    int32_t here = clear(&carving, random_cell(&carving, &rng));
    for (int32_t uncut = carving.cell_count - 1; uncut;) {
        int32_t there = choose_neighbor(&rng, neighbors(&carving, here));
        if (!carving.is_cut[there]) {
            join(&carving, here, there);
            uncut--;
        }
        here = there;
    }
}
