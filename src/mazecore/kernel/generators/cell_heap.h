/* Cells that come out lowest first, each once however often it went in.
 *
 * It is a tree of bits: one for each cell, and above them one for each word that isn't empty.
 */
#ifndef MAZECORE_CELL_HEAP_H
#define MAZECORE_CELL_HEAP_H

#include "../table.h"

#define WORD_BITS 32
#define MOST_LEVELS 6 /* Enough for MOST_CELLS. */

typedef struct {
    int height;
    uint32_t *levels[MOST_LEVELS];
} CellHeap;

INLINE CellHeap new_cell_heap(Job *job, int32_t size)
{
    CellHeap heap = {0};
    do {
        size = (size + WORD_BITS - 1) / WORD_BITS;
        heap.levels[heap.height++] = allocate(job, (size_t)size, sizeof(uint32_t));
    } while (size > 1);
    return heap;
}

INLINE bool is_empty(const CellHeap *heap)
{
    return !heap->levels[heap->height - 1][0];
}

INLINE void heap_push(CellHeap *heap, uint32_t cell)
{
    for (int level = 0; level < heap->height; level++, cell /= WORD_BITS)
        heap->levels[level][cell / WORD_BITS] |= 1u << cell % WORD_BITS;
}

INLINE int32_t heap_pop(CellHeap *heap)
{
    uint32_t lowest = 0;
    for (int level = heap->height - 1; level >= 0; level--)
        lowest = lowest * WORD_BITS + (uint32_t)lowest_bit(heap->levels[level][lowest]);
    uint32_t bit = lowest;
    for (int level = 0; level < heap->height; level++, bit /= WORD_BITS)
        if (heap->levels[level][bit / WORD_BITS] &= ~(1u << bit % WORD_BITS))
            break;
    return (int32_t)lowest;
}

#endif
