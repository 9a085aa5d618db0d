/* The twin of generators/sidewinder.py. */
#include "../carving.h"

void sidewinder(Carving carving, Rng rng)
{
    for (int32_t row = 0; row < carving.rows; row++) {
        int32_t run_start = row * carving.cols, last = run_start + carving.cols - 1;
        for (int32_t cell = run_start; cell <= last; cell++) {
            if (cell != last && (row == 0 || below(&rng, 2))) {
                join(&carving, cell, cell + 1);
            } else if (row) {
                int32_t riser = run_start + below(&rng, cell + 1 - run_start);
                join(&carving, riser, riser - carving.cols);
                run_start = cell + 1;
            }
        }
    }
}
