/* The twin of generators/growing_tree.py. */
#include "../carving.h"

#define RETIRED (-1)

void growing_tree(Carving carving, Rng rng)
{
    int32_t first = clear(&carving, random_cell(&carving, &rng));
    List by_age = new_list(carving.job), pool = new_list(carving.job);
    int32_t *slots = per_cell(&carving, sizeof *slots);
    push(&by_age, first);
    push(&pool, first);
    while (pool.count) {
        while (slots[peek(&by_age)] == RETIRED)
            pop(&by_age);
        int32_t here = below(&rng, 2) ? peek(&by_age) : choice(&rng, pool);
        Neighbors choices = uncut_neighbors(&carving, here);
        if (choices.sides) {
            int32_t there = choose_neighbor(&rng, choices);
            join(&carving, here, there);
            slots[there] = pool.count;
            push(&pool, there);
            push(&by_age, there);
        } else {
            pool.items[slots[here]] = peek(&pool);
            slots[pop(&pool)] = slots[here];
            slots[here] = RETIRED;
        }
    }
}
