/* The twin of generators/backtracker.py. */
#include "../carving.h"

void backtracker(Carving carving, Rng rng)
{
    List stack = new_list(carving.job);
    push(&stack, clear(&carving, random_cell(&carving, &rng)));
    while (stack.count) {
        for (int32_t top = pop(&stack);;) {
            Neighbors choices = uncut_neighbors(&carving, top);
            if (!choices.sides)
                break;
            push_if(&stack, top, are_several(choices.sides)); /* Only a fork is worth a return. */
            int32_t chosen = choose_neighbor(&rng, choices);
            join(&carving, top, chosen);
            top = chosen;
        }
    }
}
