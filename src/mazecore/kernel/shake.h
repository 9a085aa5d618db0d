/* SHAKE-128, as FIPS 202 defines it. Fetching each block from hashlib would need the GIL, and
 * would cost a small maze more than its carving.
 */
#ifndef MAZECORE_SHAKE_H
#define MAZECORE_SHAKE_H

#include "job.h"

#define SHAKE_RATE 168 /* The bytes that go in or come out between two permutations. */

/* Zeroed, it is ready to absorb. */
typedef struct {
    uint64_t lanes[25];
    unsigned place;
} Shake;

PRIVATE void absorb(Shake *shake, const uint8_t *bytes, size_t count);
PRIVATE void end_input(Shake *shake);
PRIVATE void squeeze(Shake *shake, uint8_t bytes[SHAKE_RATE]);

#endif
