#include "shake.h"

#define ROUNDS 24

static const uint64_t ROUND_CONSTANTS[ROUNDS] = {
    0x0000000000000001, 0x0000000000008082, 0x800000000000808A, 0x8000000080008000,
    0x000000000000808B, 0x0000000080000001, 0x8000000080008081, 0x8000000000008009,
    0x000000000000008A, 0x0000000000000088, 0x0000000080008009, 0x000000008000000A,
    0x000000008000808B, 0x800000000000008B, 0x8000000000008089, 0x8000000000008003,
    0x8000000000008002, 0x8000000000000080, 0x000000000000800A, 0x800000008000000A,
    0x8000000080008081, 0x8000000000008080, 0x0000000080000001, 0x8000000080008008,
};
static const int TURNS[25] = {
    0, 1, 62, 28, 27, 36, 44, 6, 55, 20, 3, 10, 43, 25, 39, 41, 45, 15, 21, 8, 18, 2, 61, 56, 14,
};

/* Written out, since at -O2 a compiler keeps a loop, which is several times slower. */
#define FOR_FIVE(name, statement)                                                                  \
    do {                                                                                           \
        { enum { name = 0 }; statement; }                                                          \
        { enum { name = 1 }; statement; }                                                          \
        { enum { name = 2 }; statement; }                                                          \
        { enum { name = 3 }; statement; }                                                          \
        { enum { name = 4 }; statement; }                                                          \
    } while (0)

INLINE uint64_t turned(uint64_t lane, int bits)
{
    return lane << bits | lane >> (64 - bits) % 64;
}

/* Theta's last step, rho, pi and chi, for one row of the result. */
INLINE void make_row(const uint64_t *in, const uint64_t *mix, int y, uint64_t *out)
{
    uint64_t row[5];
    FOR_FIVE(x, {
        int column = (x + 3 * y) % 5;
        row[x] = turned(in[column + 5 * x] ^ mix[column], TURNS[column + 5 * x]);
    });
    FOR_FIVE(x, out[x + 5 * y] = row[x] ^ (~row[(x + 1) % 5] & row[(x + 2) % 5]));
}

INLINE void run_round(const uint64_t *in, int number, uint64_t *out)
{
    uint64_t parity[5], mix[5];
    FOR_FIVE(x, parity[x] = in[x] ^ in[x + 5] ^ in[x + 10] ^ in[x + 15] ^ in[x + 20]);
    FOR_FIVE(x, mix[x] = parity[(x + 4) % 5] ^ turned(parity[(x + 1) % 5], 1));
    FOR_FIVE(y, make_row(in, mix, y, out));
    out[0] ^= ROUND_CONSTANTS[number];
}

static void permute(uint64_t *lanes)
{
    uint64_t between[25];
    for (int number = 0; number < ROUNDS; number += 2) {
        run_round(lanes, number, between);
        run_round(between, number + 1, lanes);
    }
}

INLINE void mix_in(Shake *shake, unsigned place, uint64_t byte)
{
    shake->lanes[place / 8] ^= byte << 8 * (place % 8);
}

void absorb(Shake *shake, const uint8_t *bytes, size_t count)
{
    for (size_t number = 0; number < count; number++) {
        mix_in(shake, shake->place, bytes[number]);
        if (++shake->place == SHAKE_RATE) {
            permute(shake->lanes);
            shake->place = 0;
        }
    }
}

void end_input(Shake *shake)
{
    mix_in(shake, shake->place, 0x1F);
    mix_in(shake, SHAKE_RATE - 1, 0x80);
}

void squeeze(Shake *shake, uint8_t bytes[SHAKE_RATE])
{
    permute(shake->lanes);
#if PY_LITTLE_ENDIAN
    memcpy(bytes, shake->lanes, SHAKE_RATE);
#else
    for (int place = 0; place < SHAKE_RATE; place++)
        bytes[place] = (uint8_t)(shake->lanes[place / 8] >> 8 * (place % 8));
#endif
}
