/* The twin of Rng in base/rng.py. Its digits come from `digit_blocks`, a block at a time. */
#ifndef MAZECORE_RNG_H
#define MAZECORE_RNG_H

#include "list.h"

#define BASE 252

typedef struct {
    const uint8_t *next, *end;
} Digits;

typedef struct {
    Job *job;
    PyObject *blocks;
    Digits digits;
} Rng;

PRIVATE Digits next_block(Job *job, PyObject *blocks);

/* Return the next digit, and use it up only if told to. */
INLINE uint32_t digit(Rng *rng, bool is_used)
{
    if (rng->digits.next == rng->digits.end)
        rng->digits = next_block(rng->job, rng->blocks);
    uint32_t value = *rng->digits.next;
    rng->digits.next += is_used;
    return value;
}

/* A limit of 1 uses no digit. Four digits reach past any limit, and still fit 32 bits. */
INLINE int32_t below(Rng *rng, int32_t limit)
{
    if (limit < 1)
        fail(rng->job, "there is nothing to choose from");
    for (uint32_t size = (uint32_t)limit;;) {
        uint32_t value = digit(rng, size > 1), span = BASE;
        for (; span < size; span *= BASE)
            value = value * BASE + digit(rng, true);
        /* The original's `value < span - span % limit`, without a second division. */
        if (value - value % size <= span - size || size == 1)
            return (int32_t)(value % size);
    }
}

/* `choice` and `take` work on anything that has `items` and a `count`. */
#define choice(rng, from) ((from).items[below(rng, (from).count)])
#define take(rng, from) take_item(rng, (from).items, &(from).count)

/* The last item takes the place of the one removed, which is left just past the end. */
INLINE int32_t take_item(Rng *rng, int32_t *items, int32_t *count)
{
    int32_t position = below(rng, *count), item = items[position];
    items[position] = items[--*count];
    return items[*count] = item;
}

/* Order a list so that popping gives what `drain` would. Done first, its cache misses overlap. */
INLINE void shuffle(Rng *rng, List list)
{
    while (list.count)
        take(rng, list);
}

#endif
