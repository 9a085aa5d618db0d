#include "rng.h"

uint8_t PICKS[BYTE_VALUES][BYTE_VALUES];

void fill_picks(void)
{
    for (unsigned sides = 0; sides < BYTE_VALUES; sides++) {
        uint8_t *picks = PICKS[sides];
        int count = 0;
        for (uint8_t side = 0; sides >> side; side++)
            if (sides >> side & 1)
                picks[count++] = side;
        int fair = count ? BASE - BASE % count : 0;
        for (int drawn = count; drawn < BYTE_VALUES; drawn++)
            picks[drawn] = drawn < fair ? picks[drawn - count] : REDRAW;
    }
}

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
