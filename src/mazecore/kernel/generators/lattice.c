#include "lattice.h"

#define PERIOD 12 /* Digits so far apart pick alike from up to four sides. */
#define SIDE_SETS 16

/* The grid inside a frame of slots that count as cut, which spares all tests for the border. */
typedef struct {
    Py_ssize_t stride;
    uint8_t *uncut;  /* 15 or 0, so that each neighbour can take its own bit. */
    uint8_t *parent; /* The bit of the side through which a cell was cut. */
} Field;

static void carve(Field field, Py_ssize_t here, Rng rng)
{
    const Py_ssize_t stride = field.stride, offsets[4] = {-stride, 1, stride, -1};
    Py_ssize_t moves[PERIOD][SIDE_SETS]; /* offsets[PICKS[][]], to shorten the chain of loads. */
    for (int drawn = 0; drawn < PERIOD; drawn++)
        for (int set = 1; set < SIDE_SETS; set++)
            moves[drawn][set] = offsets[PICKS[set][drawn]];
    List stack = new_list(rng.job);
    field.uncut[here] = 0;
    for (;;) {
        const uint8_t *at = field.uncut + here;
        unsigned choices = (at[-stride] & 1) | (at[1] & 2) | (at[stride] & 4) | (at[-1] & 8);
        tick(rng.job);
        if (!choices) {
            if (!stack.count)
                return;
            here = pop(&stack);
            continue;
        }
        /* A cell with one way on uses no digit and isn't worth coming back to. */
        bool is_fork = are_several(choices);
        uint32_t drawn = next_digit(&rng, is_fork) % PERIOD;
        push_if(&stack, (int32_t)here, is_fork);
        here += moves[drawn][choices];
        field.uncut[here] = 0;
        field.parent[here] = (uint8_t)(1 << (PICKS[choices][drawn] ^ 2));
    }
}

void backtrack_lattice(Rng rng, int32_t rows, int32_t cols, const uint8_t *mask, uint8_t *links)
{
    const Py_ssize_t stride = cols + 1;
    size_t slots = (size_t)((rows + 2) * stride);
    Field field = {stride, allocate(rng.job, slots, 1), allocate(rng.job, slots, 1)};
    int32_t cells = rows * cols;
    for (int32_t row = 0; row < rows; row++) {
        uint8_t *line = memset(field.uncut + (row + 1) * stride, 15, (size_t)cols);
        for (int32_t col = 0; mask && col < cols; col++)
            if (!mask[row * cols + col]) {
                line[col] = 0;
                cells--;
            }
    }
    int32_t skip = below(&rng, cells), first = mask ? 0 : skip;
    while (mask && (!mask[first] || skip--))
        first++;
    carve(field, (first / cols + 1) * stride + first % cols, rng);
    /* A cell is open to its parent and to each neighbour whose parent it is. */
    for (int32_t row = 0; row < rows; row++, links += cols) {
        const uint8_t *at = field.parent + (row + 1) * stride;
        for (Py_ssize_t col = 0; col < cols; col++, at++)
            links[col] = (uint8_t)(*at | ((at[-stride] & 4) | (at[1] & 8)) >> 2
                                   | ((at[stride] & 1) | (at[-1] & 2)) << 2);
    }
}
