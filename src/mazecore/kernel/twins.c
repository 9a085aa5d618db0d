/* C twins of generators/backtracker.py and grids/distances.py for square cells.
 *
 * They must give exactly what the Python gives. A maze is one byte a cell, in reading
 * order, with a bit for each open side: north 1, east 2, south 4, west 8.
 */
#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define MAX_SLOTS (1 << 28) /* with its padding, a grid still fits an int32_t */
#define BASE 252            /* as in rng.py */
#define GOAL (-2)           /* as in distances.py; other negative distances mean "not reached" */

#ifdef __GNUC__
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PREFETCH(address)
#endif

static PyObject *refuse(const char *message)
{
    PyErr_SetString(PyExc_ValueError, message);
    return NULL;
}

/* ---- Random digits, fetched from Python a block at a time ---- */

typedef struct {
    PyObject *blocks, *block;
    const uint8_t *next, *end;
    PyThreadState *thread;
} Digits;

/* Called without the GIL. It holds it briefly, which also lets Ctrl-C through. */
static int refill(Digits *digits)
{
    char *start = NULL;
    Py_ssize_t size = 0;
    PyEval_RestoreThread(digits->thread);
    Py_XDECREF(digits->block);
    digits->block = PyIter_Next(digits->blocks);
    int ok = digits->block && PyBytes_AsStringAndSize(digits->block, &start, &size) == 0
             && size > 0 && PyErr_CheckSignals() == 0;
    if (ok) {
        digits->next = (const uint8_t *)start;
        digits->end = digits->next + size;
    } else if (!PyErr_Occurred()) {
        refuse("the random digits ran out");
    }
    digits->thread = PyEval_SaveThread();
    return ok;
}

/* Rng.below, or -1 after an error. */
static int64_t below(Digits *digits, int64_t limit)
{
    for (;;) {
        int64_t value = 0, span = 1;
        for (; span < limit; span *= BASE) {
            if (digits->next == digits->end && !refill(digits))
                return -1;
            value = value * BASE + *digits->next++;
        }
        if (value < span - span % limit)
            return value % limit;
    }
}

/* ---- The backtracker ---- */

/* The side that a digit % 12 picks from a set of sides. PICK[0] gives the lowest. */
static uint8_t PICK[12][16];

static void fill_tables(void)
{
    for (int set = 1; set < 16; set++) {
        uint8_t sides[4], count = 0;
        for (uint8_t side = 0; side < 4; side++)
            if (set >> side & 1)
                sides[count++] = side;
        for (int digit = 0; digit < 12; digit++)
            PICK[digit][set] = sides[digit % count];
    }
}

/* The grid inside a frame of slots that count as cut, which spares all tests for the border. */
typedef struct {
    Py_ssize_t rows, cols, stride;
    uint8_t *uncut;  /* 15 or 0, so that each neighbour can take its own bit */
    uint8_t *parent; /* the bit of the side through which a cell was cut */
    int32_t *stack;
} Field;

static int carve(const Field field, Py_ssize_t here, Digits *digits)
{
    const Py_ssize_t stride = field.stride, steps[4] = {-stride, 1, stride, -1};
    const uint8_t *next = digits->next, *end = digits->end;
    Py_ssize_t depth = 0, moves[12][16]; /* steps[PICK[][]], to shorten the chain of loads */
    for (int digit = 0; digit < 12; digit++)
        for (int set = 0; set < 16; set++)
            moves[digit][set] = steps[PICK[digit][set]];
    field.uncut[here] = 0;
    for (;;) {
        const uint8_t *at = field.uncut + here;
        unsigned choices = (at[-stride] & 1) | (at[1] & 2) | (at[stride] & 4) | (at[-1] & 8);
        if (!choices) {
            if (!depth)
                return 1;
            here = field.stack[--depth];
            continue;
        }
        if (next == end) {
            if (!refill(digits))
                return 0;
            next = digits->next;
            end = digits->end;
        }
        /* A cell with one way on uses no digit and isn't worth coming back to. */
        unsigned is_fork = (choices & (choices - 1)) != 0, digit = *next % 12;
        next += is_fork;
        field.stack[depth] = (int32_t)here;
        depth += is_fork;
        here += moves[digit][choices];
        field.uncut[here] = 0;
        field.parent[here] = 1 << (PICK[digit][choices] ^ 2);
    }
}

static int carve_grid(const Field field, const char *mask, Digits *digits, uint8_t *links)
{
    const Py_ssize_t rows = field.rows, cols = field.cols, stride = field.stride;
    Py_ssize_t cells = rows * cols;
    for (Py_ssize_t row = 0; row < rows; row++) {
        uint8_t *line = memset(field.uncut + (row + 1) * stride, 15, cols);
        for (Py_ssize_t col = 0; mask && col < cols; col++)
            if (!mask[row * cols + col]) {
                line[col] = 0;
                cells--;
            }
    }
    if (cells) {
        int64_t skip = below(digits, cells), first = mask ? 0 : skip;
        if (skip < 0)
            return 0;
        while (mask && (!mask[first] || skip--))
            first++;
        if (!carve(field, (first / cols + 1) * stride + first % cols, digits))
            return 0;
    }
    /* A cell is open to its parent and to each neighbour whose parent it is. */
    for (Py_ssize_t row = 0; row < rows; row++, links += cols) {
        const uint8_t *at = field.parent + (row + 1) * stride;
        for (Py_ssize_t col = 0; col < cols; col++, at++)
            links[col] = *at | ((at[-stride] & 4) | (at[1] & 8)) >> 2
                         | ((at[stride] & 1) | (at[-1] & 2)) << 2;
    }
    return 1;
}

static PyObject *backtracker(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_ssize_t rows, cols;
    PyObject *mask, *blocks;
    if (!PyArg_ParseTuple(args, "nnOO", &rows, &cols, &mask, &blocks))
        return NULL;
    if (rows < 1 || cols < 1 || rows > MAX_SLOTS / cols)
        return refuse("rows or cols is out of range");
    if (mask != Py_None && (!PyBytes_Check(mask) || PyBytes_Size(mask) != rows * cols))
        return refuse("mask must be None, or bytes with one for each cell");
    if (!PyIter_Check(blocks))
        return refuse("blocks must be an iterator of bytes");

    PyObject *links = PyBytes_FromStringAndSize(NULL, rows * cols);
    size_t slots = (rows + 2) * (cols + 1);
    Field field = {
        rows, cols, cols + 1, calloc(slots, 1), calloc(slots, 1), malloc(rows * cols * 4),
    };
    int ok = links && field.uncut && field.parent && field.stack;
    if (ok) {
        uint8_t *out = (uint8_t *)PyBytes_AsString(links);
        const char *inside = mask == Py_None ? NULL : PyBytes_AsString(mask);
        Digits digits = {blocks, NULL, NULL, NULL, PyEval_SaveThread()};
        ok = carve_grid(field, inside, &digits, out);
        PyEval_RestoreThread(digits.thread);
        Py_XDECREF(digits.block);
    } else {
        PyErr_NoMemory();
    }
    free(field.uncut);
    free(field.parent);
    free(field.stack);
    if (!ok)
        Py_CLEAR(links);
    return links;
}

/* ---- Breadth-first distances ---- */

typedef struct {
    const uint8_t *links;
    Py_ssize_t size, steps[4], cell;
    Py_buffer view;
    int32_t *distances;
} Search;

/* Unpack (links, cols, distances, cell). On success the caller releases `view`. */
static int begin_search(Search *search, PyObject *args)
{
    PyObject *links, *distances;
    Py_ssize_t cols;
    if (!PyArg_ParseTuple(args, "SnOn", &links, &cols, &distances, &search->cell))
        return 0;
    Py_ssize_t size = search->size = PyBytes_Size(links);
    if (cols < 1 || size % cols || size > MAX_SLOTS || search->cell < 0 || search->cell >= size) {
        refuse("cols or the cell doesn't fit the links");
        return 0;
    }
    Py_buffer *view = &search->view;
    if (PyObject_GetBuffer(distances, view, PyBUF_WRITABLE | PyBUF_FORMAT) < 0)
        return 0;
    if (!view->format || strcmp(view->format, "i") || view->len != size * 4
        || (uintptr_t)view->buf % 4) {
        PyBuffer_Release(view);
        refuse("distances must be an array('i') with one item for each cell");
        return 0;
    }
    const Py_ssize_t steps[4] = {-cols, 1, cols, -1};
    memcpy(search->steps, steps, sizeof steps);
    search->links = (const uint8_t *)PyBytes_AsString(links);
    search->distances = view->buf;
    return 1;
}

typedef struct {
    int32_t cell, distance;
    unsigned onward; /* Its open sides less the way back, which makes the branches predictable. */
} Visit;

/* Leave the last cell reached in `cell`; return how many were reached, or 0 without memory. */
static Py_ssize_t flood(Search *search)
{
    const Search maze = *search;
    Py_ssize_t room = 256, head = 0, tail = 0, reached = 1;
    Visit *queue = malloc(room * sizeof *queue);
    if (!queue)
        return 0;
    int found = maze.distances[maze.cell] == GOAL;
    maze.distances[maze.cell] = 0;
    queue[tail++] = (Visit){(int32_t)maze.cell, 0, maze.links[maze.cell] & 15};
    while (head < tail && !found) {
        if (tail + 4 > room) { /* Only the frontier is kept, so the queue stays in the cache. */
            memmove(queue, queue + head, (tail - head) * sizeof *queue);
            tail -= head;
            head = 0;
            Visit *larger = 2 * tail > room ? realloc(queue, (room *= 2) * sizeof *queue) : queue;
            if (!larger) {
                reached = 0;
                break;
            }
            queue = larger;
        }
        Visit here = queue[head++];
        for (unsigned open = here.onward; open && !found; open &= open - 1) {
            int side = PICK[0][open];
            Py_ssize_t there = here.cell + maze.steps[side];
            if (there < 0 || there >= maze.size || maze.distances[there] >= 0)
                continue;
            /* On a large maze, the rows above and below are unlikely to be in the cache. */
            for (int ahead = 0; ahead < 4; ahead += 2) {
                size_t nearby = there + maze.steps[ahead];
                if (nearby < (size_t)maze.size) {
                    PREFETCH(maze.distances + nearby);
                    PREFETCH(maze.links + nearby);
                }
            }
            unsigned onward = maze.links[there] & (15 ^ 1 << (side ^ 2));
            found = maze.distances[there] == GOAL;
            maze.distances[there] = here.distance + 1;
            queue[tail++] = (Visit){(int32_t)there, here.distance + 1, onward};
            reached++;
        }
    }
    search->cell = queue[tail - 1].cell;
    free(queue);
    return reached;
}

static PyObject *measure(PyObject *Py_UNUSED(module), PyObject *args)
{
    Search search;
    Py_ssize_t reached;
    if (!begin_search(&search, args))
        return NULL;
    Py_BEGIN_ALLOW_THREADS
    reached = flood(&search);
    Py_END_ALLOW_THREADS
    PyBuffer_Release(&search.view);
    return reached ? Py_BuildValue("nn", search.cell, reached) : PyErr_NoMemory();
}

/* Fill path[0..moves] by walking down the distances from `cell`; return 0 where they break off. */
static int descend(const Search *search, int32_t *path, int32_t moves)
{
    Py_ssize_t here = search->cell;
    for (path[moves] = (int32_t)here; moves--; path[moves] = (int32_t)here) {
        Py_ssize_t there = -1;
        for (unsigned open = search->links[here] & 15;; open &= open - 1) {
            if (!open)
                return 0;
            there = here + search->steps[PICK[0][open]];
            if (there >= 0 && there < search->size && search->distances[there] == moves)
                break;
        }
        here = there;
    }
    return 1;
}

static PyObject *trace(PyObject *Py_UNUSED(module), PyObject *args)
{
    Search search;
    if (!begin_search(&search, args))
        return NULL;
    int32_t moves = search.distances[search.cell];
    PyObject *path = moves < 0 || moves >= search.size
                         ? refuse("the cell wasn't reached")
                         : PyBytes_FromStringAndSize(NULL, (moves + 1) * sizeof moves);
    if (path) {
        int ok;
        int32_t *cells = (int32_t *)PyBytes_AsString(path);
        Py_BEGIN_ALLOW_THREADS
        ok = descend(&search, cells, moves);
        Py_END_ALLOW_THREADS
        if (!ok) {
            Py_DECREF(path);
            path = refuse("the distances don't lead to a source");
        }
    }
    PyBuffer_Release(&search.view);
    return path;
}

static PyMethodDef methods[] = {
    {"backtracker", backtracker, METH_VARARGS, "(rows, cols, mask, digit blocks) -> links"},
    {"measure", measure, METH_VARARGS, "(links, cols, distances, source) -> (last, count)"},
    {"trace", trace, METH_VARARGS, "(links, cols, distances, end) -> the path, as int32 bytes"},
    {NULL, NULL, 0, NULL},
};

static struct PyModuleDef definition = {
    PyModuleDef_HEAD_INIT, "mazecore.kernel._twins", NULL, 0, methods, NULL, NULL, NULL, NULL,
};

PyMODINIT_FUNC PyInit__twins(void)
{
    fill_tables();
    return PyModule_Create(&definition);
}
