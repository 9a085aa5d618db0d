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

/* `sides_with` returns the bits of the sides that have an offset, and `sides_backward` those of the
 * sides that lead to a lower index. Both include sides that a cell lacks.
 */
#if defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>

INLINE __m128i four(const int32_t *offsets)
{
    return _mm_loadu_si128((const __m128i *)offsets);
}

INLINE unsigned signs(__m128i first, __m128i last)
{
    __m128i bytes = _mm_packs_epi16(_mm_packs_epi32(first, last), _mm_setzero_si128());
    return (unsigned)_mm_movemask_epi8(bytes);
}

INLINE unsigned sides_with(const int32_t *offsets, int32_t offset)
{
    __m128i each = _mm_set1_epi32(offset);
    return signs(_mm_cmpeq_epi32(four(offsets), each), _mm_cmpeq_epi32(four(offsets + 4), each));
}

INLINE unsigned sides_backward(const int32_t *offsets)
{
    return signs(four(offsets), four(offsets + 4));
}
#else
INLINE unsigned sides_with(const int32_t *offsets, int32_t offset)
{
    unsigned sides = 0;
    for (int side = 0; side < MOST_SIDES; side++)
        sides |= (unsigned)(offsets[side] == offset) << side;
    return sides;
}

INLINE unsigned sides_backward(const int32_t *offsets)
{
    unsigned sides = 0;
    for (int side = 0; side < MOST_SIDES; side++)
        sides |= (unsigned)(offsets[side] < 0) << side;
    return sides;
}
#endif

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
