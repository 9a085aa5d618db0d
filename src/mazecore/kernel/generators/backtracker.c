/* The twin of generators/backtracker.py. */
#include "../carving.h"

void backtracker(Carving carving, Rng rng)
{
    List stack = new_list(carving.job);
    push(&stack, clear(&carving, random_cell(&carving, &rng)));
    while (stack.count) {
        for (int32_t top = pop(&stack);;) {
            Neighbors choices = uncut_neighbors(&carving, top);
            if (!choices.count)
                break;
            push_if(&stack, top, choices.count > 1); /* Only a fork is worth coming back to. */
            int32_t chosen = choice(&rng, choices);
            join(&carving, top, chosen);
            top = chosen;
        }
    }
}
