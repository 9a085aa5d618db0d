/* The twin of base/union_find.py. A group is named by its lowest item. */
#ifndef MAZECORE_UNION_FIND_H
#define MAZECORE_UNION_FIND_H

#include "../job.h"

typedef struct {
    int32_t size, *parents;
} UnionFind;

INLINE void separate(UnionFind groups)
{
    for (int32_t item = 0; item < groups.size; item++)
        groups.parents[item] = item;
}

INLINE UnionFind new_union_find(Job *job, int32_t size)
{
    UnionFind groups = {size, allocate(job, (size_t)size, sizeof(int32_t))};
    separate(groups);
    return groups;
}

INLINE int32_t find(UnionFind groups, int32_t item)
{
    int32_t *parents = groups.parents;
    /* The first step is taken without asking, since most paths end there. */
    do
        item = parents[item] = parents[parents[item]];
    while (parents[item] != item);
    return item;
}

INLINE bool merge(UnionFind groups, int32_t one, int32_t other)
{
    one = find(groups, one);
    other = find(groups, other);
    groups.parents[one > other ? one : other] = one < other ? one : other;
    return one != other;
}

#endif
