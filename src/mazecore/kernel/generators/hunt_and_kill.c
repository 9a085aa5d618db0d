/* The twin of generators/hunt_and_kill.py. */
#include "../carving.h"
#include "cell_heap.h"

void hunt_and_kill(Carving carving, Rng rng)
{
    int32_t here = clear(&carving, random_cell(&carving, &rng));
    CellHeap passed = new_cell_heap(carving.job, carving.table.size);
    for (;;) {
        for (;;) {
            Neighbors choices = uncut_neighbors(&carving, here);
            if (!choices.count)
                break;
            int32_t there = take(&rng, choices);
            for (int32_t other = 0; other < choices.count; other++)
                heap_push(&passed, choices.items[other]);
            join(&carving, here, there);
            here = there;
        }
        while (carving.is_cut[here]) {
            if (is_empty(&passed))
                return;
            here = heap_pop(&passed);
        }
        Neighbors cut = cut_neighbors(&carving, here);
        join(&carving, choice(&rng, cut), here);
    }
}
