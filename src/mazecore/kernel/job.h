/* One call into the kernel. It owns all memory and the GIL, so no twin handles an error:
 * whatever fails jumps back to `run`, which tidies up and raises.
 */
#ifndef MAZECORE_JOB_H
#define MAZECORE_JOB_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <setjmp.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#if defined(_MSC_VER)
#define INLINE static __forceinline
#define NORETURN __declspec(noreturn)
#define PREFETCH(address) ((void)(address))
#else
#define INLINE static inline __attribute__((always_inline))
#define NORETURN __attribute__((noreturn, cold))
#define PREFETCH(address) __builtin_prefetch(address)
#endif

/* Keeps a name such as `fail` apart from those of the host program's other libraries. */
#if defined(_WIN32) || defined(__CYGWIN__)
#define PRIVATE
#else
#define PRIVATE __attribute__((visibility("hidden")))
#endif

#define MOST_BLOCKS 12
#define MOST_VIEWS 8

typedef struct {
    PyObject *result;      /* What the call returns, unless it fails. */
    PyThreadState *thread; /* Set while the GIL is released. */
    int32_t patience;      /* The ticks left before the next look for Ctrl-C. */
    int block_count, view_count;
    void *blocks[MOST_BLOCKS];
    Py_buffer views[MOST_VIEWS];
    jmp_buf failure;
} Job;

typedef void Work(Job *job, PyObject *args);

PRIVATE PyObject *run(Work *work, PyObject *args);

/* End the job with a ValueError, or with the exception that is already set if there is one. */
PRIVATE NORETURN void fail(Job *job, const char *message);

/* Return zeroed memory, which lasts as long as the job. */
PRIVATE void *allocate(Job *job, size_t count, size_t size);

/* Move a block of the job's, or NULL, into one of another size. What is added isn't zeroed. */
PRIVATE void *resize(Job *job, void *block, size_t count, size_t size);

/* Return the items of an array('i'), which can't be resized while the job lasts. */
PRIVATE int32_t *borrow_ints(Job *job, PyObject *array, bool is_written, Py_ssize_t *count);

/* Make the result a bytes object, and return its zeroed contents. */
PRIVATE void *result_bytes(Job *job, Py_ssize_t size);

/* Release the GIL for work on so many cells, unless that is too short to be worth it. */
PRIVATE void release_gil(Job *job, Py_ssize_t cells);

/* Hold the GIL, and return whether it had been released. */
PRIVATE bool hold_gil(Job *job);

/* End the job if Ctrl-C was pressed. */
PRIVATE void check_signals(Job *job);

/* Count a small step of work. Every loop that could be long passes through here. */
INLINE void tick(Job *job)
{
    if (--job->patience < 0)
        check_signals(job);
}

#endif
