/* The backtracker once more, tuned for plain squares: north 1, east 2, south 4, west 8. */
#ifndef MAZECORE_LATTICE_H
#define MAZECORE_LATTICE_H

#include "../rng.h"

/* `mask` is NULL, or a byte for each index. */
PRIVATE void backtrack_lattice(Rng rng, int32_t rows, int32_t cols, const uint8_t *mask,
                               uint8_t *links);

#endif
