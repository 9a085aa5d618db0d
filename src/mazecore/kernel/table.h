/* All that the kernel knows of a grid: an OffsetTable of grids/geometry.py.
 *
 * Its contents are checked as they are used, not beforehand. That costs a short search nothing,
 * and holds even if another thread changes the arrays.
 */
#ifndef MAZECORE_TABLE_H
#define MAZECORE_TABLE_H

#include "job.h"

#if defined(_MSC_VER)
#include <intrin.h>
#endif

#define MOST_SIDES 8
#define MOST_CELLS (1 << 27) /* Above MAX_CELLS, and a cell with its side still fits an int32_t. */

typedef struct {
    Job *job;
    int32_t size;
    uint32_t pattern_count;
    const int32_t *offsets;
    const int32_t *patterns; /* NULL where there is only one. */
} Table;

/* Some of a cell's neighbours, in the order of its sides. */
typedef struct {
    int32_t count, items[MOST_SIDES];
} Neighbors;

INLINE int32_t checked(const Table *table, uint32_t cell)
{
    if (cell >= (uint32_t)table->size)
        fail(table->job, "a cell is off the grid");
    return (int32_t)cell;
}

INLINE const int32_t *offsets_of(const Table *table, int32_t cell)
{
    if (!table->patterns)
        return table->offsets;
    uint32_t pattern = (uint32_t)table->patterns[cell];
    if (pattern >= table->pattern_count)
        fail(table->job, "a pattern has no offsets");
    return table->offsets + (size_t)pattern * MOST_SIDES;
}

INLINE int32_t moved(const Table *table, int32_t cell, int32_t offset)
{
    return checked(table, (uint32_t)cell + (uint32_t)offset);
}

/* Return the bits of all the sides with an offset, be they there or not. */
INLINE unsigned sides_with(const int32_t *offsets, int32_t offset)
{
    static const unsigned BITS[MOST_SIDES] = {1, 2, 4, 8, 16, 32, 64, 128};
    unsigned sides = 0;
    for (int side = 0; side < MOST_SIDES; side++)
        sides |= BITS[side] & (0u - (offsets[side] == offset));
    return sides;
}

/* Return the number of the lowest bit that is set. One must be. */
INLINE int lowest_bit(uint32_t bits)
{
#if defined(_MSC_VER)
    unsigned long number;
    _BitScanForward(&number, bits);
    return (int)number;
#else
    return __builtin_ctz(bits);
#endif
}

#endif
