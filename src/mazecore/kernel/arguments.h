/* Python's arguments as C values. Whatever doesn't fit ends the job. */
#ifndef MAZECORE_ARGUMENTS_H
#define MAZECORE_ARGUMENTS_H

#include "rng.h"
#include "search.h"

INLINE void require(Job *job, bool holds, const char *message)
{
    if (!holds)
        fail(job, message);
}

#define PARSE(job, ...) require(job, PyArg_ParseTuple(__VA_ARGS__), "wrong arguments")

PRIVATE const uint8_t *read_bytes(Job *job, PyObject *bytes, int32_t size);
PRIVATE Table read_table(Job *job, PyObject *table, PyObject *links);
PRIVATE Rng read_rng(Job *job, PyObject *key);
PRIVATE List read_cells(const Table *table, PyObject *cells);
PRIVATE Search read_search(Job *job, PyObject *offset_table, PyObject *links,
                           PyObject *distances);

#endif
