/* The twin of generators/division.py. */
#include "../carving.h"

typedef struct {
    int32_t corner, rows, cols;
} Room;

/* A room that is one cell wide needs no wall, so it is left out. */
INLINE void push_room(List *rooms, Room room)
{
    bool is_wide = (room.rows > 1) & (room.cols > 1);
    push_if(rooms, room.corner, is_wide);
    push_if(rooms, room.rows, is_wide);
    push_if(rooms, room.cols, is_wide);
}

INLINE Room pop_room(List *rooms)
{
    int32_t cols = pop(rooms), rows = pop(rooms);
    return (Room){pop(rooms), rows, cols};
}

void division(Carving carving, Rng rng)
{
    join_all(&carving);
    int32_t width = carving.cols;
    List rooms = new_list(carving.job);
    push_room(&rooms, (Room){0, carving.rows, width});
    while (rooms.count) {
        Room room = pop_room(&rooms);
        int32_t rows = room.rows, cols = room.cols, first, length, step, along;
        if (rows > cols || (rows == cols && below(&rng, 2))) {
            int32_t split = 1 + below(&rng, rows - 1);
            first = room.corner + split * width, length = cols, step = width, along = 1;
            push_room(&rooms, (Room){first, rows - split, cols});
            push_room(&rooms, (Room){room.corner, split, cols});
        } else {
            int32_t split = 1 + below(&rng, cols - 1);
            first = room.corner + split, length = rows, step = 1, along = width;
            push_room(&rooms, (Room){first, rows, cols - split});
            push_room(&rooms, (Room){room.corner, rows, split});
        }
        for (int32_t door = below(&rng, length), place = 0; place < length - 1; place++) {
            int32_t cell = first + (place + (place >= door)) * along;
            part(&carving, cell - step, cell);
        }
    }
}
