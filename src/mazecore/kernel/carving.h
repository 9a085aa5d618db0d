/* The twin of generators/carving.py. Every cell that it hands out is on the grid. */
#ifndef MAZECORE_CARVING_H
#define MAZECORE_CARVING_H

#include "rng.h"
#include "table.h"

typedef struct {
    Job *job;
    Table table;
    int32_t rows, cols; /* For the algorithms that need a whole square grid. */
    int32_t cell_count;
    const int32_t *cells; /* NULL where every index is a cell. */
    const uint8_t *all_links;
    uint8_t *links;
    bool *is_cut;
} Carving;

/* Both are passed by value, which lets the compiler keep their fields in registers. */
typedef void Generator(Carving carving, Rng rng);

PRIVATE Generator aldous_broder, backtracker, binary_tree, division, eller, growing_tree,
    hunt_and_kill, kruskal, prim, sidewinder, wilson;

/* Return zeroed memory with an item for each index. */
INLINE void *per_cell(const Carving *carving, size_t size)
{
    return allocate(carving->job, (size_t)carving->table.size, size);
}

INLINE int32_t cell_at(const Carving *carving, int32_t position)
{
    return carving->cells ? carving->cells[position] : position;
}

INLINE int32_t random_cell(const Carving *carving, Rng *rng)
{
    return cell_at(carving, below(rng, carving->cell_count));
}

INLINE int32_t clear(const Carving *carving, int32_t cell)
{
    carving->is_cut[cell] = true;
    return cell;
}

typedef enum { ANY, CUT, UNCUT, EARLIER } Filter;

INLINE Neighbors neighbors_that(Filter filter, const Carving *carving, int32_t cell)
{
    const int32_t *offsets = offsets_of(&carving->table, cell);
    unsigned sides = carving->all_links[cell];
    Neighbors found;
    int32_t count = 0;
    tick(carving->job);
    for (int side = 0; side < MOST_SIDES && sides >> side; side++)
        if (sides >> side & 1) {
            int32_t other = found.items[count] = moved(&carving->table, cell, offsets[side]);
            count += filter == CUT       ? carving->is_cut[other]
                     : filter == UNCUT   ? !carving->is_cut[other]
                     : filter == EARLIER ? other < cell
                                         : true;
        }
    found.count = count;
    return found;
}

#define neighbors(carving, cell) neighbors_that(ANY, carving, cell)
#define cut_neighbors(carving, cell) neighbors_that(CUT, carving, cell)
#define uncut_neighbors(carving, cell) neighbors_that(UNCUT, carving, cell)
#define earlier_neighbors(carving, cell) neighbors_that(EARLIER, carving, cell)

INLINE uint8_t side_bit(const Carving *carving, int32_t cell, int32_t neighbor)
{
    const int32_t *offsets = offsets_of(&carving->table, checked(&carving->table, cell));
    return (uint8_t)(sides_with(offsets, neighbor - cell) & carving->all_links[cell]);
}

INLINE void join(const Carving *carving, int32_t one, int32_t other)
{
    uint8_t there = side_bit(carving, one, other), back = side_bit(carving, other, one);
    carving->links[one] |= there;
    carving->links[other] |= back;
    carving->is_cut[one] = carving->is_cut[other] = true;
    tick(carving->job);
}

INLINE void join_all(const Carving *carving)
{
    memcpy(carving->links, carving->all_links, (size_t)carving->table.size);
}

INLINE void part(const Carving *carving, int32_t one, int32_t other)
{
    uint8_t there = side_bit(carving, one, other), back = side_bit(carving, other, one);
    carving->links[one] &= (uint8_t)~there;
    carving->links[other] &= (uint8_t)~back;
    tick(carving->job);
}

/* Return the inner walls of an uncut grid, each as one number that `cells_beside` reads. */
INLINE List walls(const Carving *carving)
{
    List found = new_list(carving->job);
    for (int32_t cell = 0; cell < carving->table.size; cell++) {
        const int32_t *offsets = offsets_of(&carving->table, cell);
        tick(carving->job);
        for (unsigned sides = carving->all_links[cell]; sides; sides &= sides - 1)
            push_if(&found, cell * MOST_SIDES + lowest_bit(sides), offsets[lowest_bit(sides)] > 0);
    }
    return found;
}

typedef struct {
    int32_t one, other;
} Pair;

INLINE Pair cells_beside(const Carving *carving, uint32_t wall)
{
    int32_t cell = (int32_t)(wall / MOST_SIDES);
    int32_t offset = offsets_of(&carving->table, cell)[wall % MOST_SIDES];
    tick(carving->job);
    return (Pair){cell, moved(&carving->table, cell, offset)};
}

#endif
