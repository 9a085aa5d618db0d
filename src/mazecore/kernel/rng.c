#include "rng.h"

Digits next_block(Job *job, PyObject *blocks)
{
    char *start;
    Py_ssize_t size;
    bool was_released = hold_gil(job);
    Py_XDECREF(job->digits);
    job->digits = PyIter_Next(blocks);
    if (!job->digits || PyBytes_AsStringAndSize(job->digits, &start, &size) < 0 || !size)
        fail(job, "the random digits ran out");
    carry_on(job, was_released);
    return (Digits){(const uint8_t *)start, (const uint8_t *)start + size};
}
