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
            if (!choices.sides)
                break;
            int32_t there = choose_neighbor(&rng, choices);
            choices.sides &= ~sides_with(choices.offsets, there - here);
            while (choices.sides)
                heap_push(&passed, next_neighbor(&choices));
            join(&carving, here, there);
            here = there;
        }
        while (carving.is_cut[here]) {
            if (is_empty(&passed))
                return;
            here = heap_pop(&passed);
        }
        join(&carving, choose_neighbor(&rng, cut_neighbors(&carving, here)), here);
    }
}
