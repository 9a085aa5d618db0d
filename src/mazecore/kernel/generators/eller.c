/* The twin of generators/eller.py. */
#include "../carving.h"
#include "union_find.h"

/* The columns of one group, in order. */
typedef struct {
    int32_t count, *items;
} Set;

/* Fill `sets` in the order of their first members, which `members` holds. Return their number. */
INLINE int32_t list_sets(UnionFind groups, Set *sets, int32_t *members)
{
    int32_t count = 0;
    memset(sets, 0, (size_t)groups.size * sizeof *sets);
    for (int32_t col = 0; col < groups.size; col++)
        sets[find(groups, col)].count++;
    for (int32_t col = 0; col < groups.size; col++)
        sets[col].items = members += sets[col].count;
    for (int32_t col = groups.size - 1; col >= 0; col--)
        *--sets[find(groups, col)].items = col;
    for (int32_t col = 0; col < groups.size; col++) {
        sets[count] = sets[col];
        count += sets[col].count > 0;
    }
    return count;
}

void eller(Carving carving, Rng rng)
{
    int32_t rows = carving.rows, cols = carving.cols;
    UnionFind groups = new_union_find(carving.job, cols);
    Set *sets = allocate(carving.job, (size_t)cols, sizeof *sets);
    int32_t *members = allocate(carving.job, (size_t)cols, sizeof *members);
    for (int32_t row = 0; row < rows; row++) {
        int32_t first = row * cols;
        bool is_last = row == rows - 1;
        for (int32_t col = 0; col < cols - 1; col++)
            if ((is_last || below(&rng, 2)) && merge(groups, col, col + 1))
                join(&carving, first + col, first + col + 1);
        if (is_last)
            return;
        int32_t set_count = list_sets(groups, sets, members);
        separate(groups);
        for (const Set *set = sets; set < sets + set_count; set++) {
            int32_t sure = choice(&rng, *set);
            for (const int32_t *col = set->items; col < set->items + set->count; col++)
                if (*col == sure || below(&rng, 3) == 0) {
                    merge(groups, sure, *col);
                    join(&carving, first + *col, first + *col + cols);
                }
        }
    }
}
