/* The twin of generators/aldous_broder.py. */
#include "../carving.h"

void aldous_broder(Carving carving, Rng rng)
{
    int32_t here = clear(&carving, random_cell(&carving, &rng));
    for (int32_t uncut = carving.cell_count - 1; uncut;) {
        Neighbors choices = neighbors(&carving, here);
        int32_t there = choice(&rng, choices);
        if (!carving.is_cut[there]) {
            join(&carving, here, there);
            uncut--;
        }
        here = there;
    }
}
