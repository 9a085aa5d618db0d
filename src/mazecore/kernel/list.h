/* A list of numbers that grows as it must. It also serves as a stack. */
#ifndef MAZECORE_LIST_H
#define MAZECORE_LIST_H

#include "job.h"

#define FIRST_ROOM 128

typedef struct {
    Job *job;
    int32_t *items;
    int32_t count, room;
} List;

INLINE List new_list(Job *job)
{
    return (List){job, resize(job, NULL, FIRST_ROOM, sizeof(int32_t)), 0, FIRST_ROOM};
}

/* Without a branch, which random conditions would mispredict. */
INLINE void push_if(List *list, int32_t item, bool is_wanted)
{
    if (list->count == list->room) {
        list->items = resize(list->job, list->items, 2 * (size_t)list->room, sizeof item);
        list->room *= 2;
    }
    list->items[list->count] = item;
    list->count += is_wanted;
}

INLINE void push(List *list, int32_t item)
{
    push_if(list, item, true);
}

INLINE int32_t peek(const List *list)
{
    return list->items[list->count - 1];
}

INLINE int32_t pop(List *list)
{
    return list->items[--list->count];
}

#endif
