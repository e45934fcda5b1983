/* The cipher is Rivest's RC5 with 32-bit words, 12 rounds and a key of 8 bytes, but for its
 * rotation. */
#include "sim/text-series.h"

#define N_SUBKEYS 26
#define RC5_P 0xB7E15163U
#define RC5_Q 0x9E3779B9U

struct CgTextSeries {
    guint32 subkeys[N_SUBKEYS];
    guint32 counter;
};

/* No true rotation: pMARS shifts by the same count both ways, and its positions follow from that.
 */
static guint32 stir(guint32 word, guint32 count)
{
    return word << count % 32 | word >> count % 32;
}

CgTextSeries *cg_text_series_new(const char *text)
{
    guint32 key[2] = {0};
    for (gsize i = 0; text[i] != '\0'; i++)
        key[i / 4 % 2] ^= (guint32)(guchar)text[i] << 8 * (i % 4);

    CgTextSeries *series = g_new0(CgTextSeries, 1);
    for (guint i = 0; i < N_SUBKEYS; i++)
        series->subkeys[i] = RC5_P + i * RC5_Q;
    guint32 a = 0;
    guint32 b = 0;
    for (guint i = 0; i < 3 * N_SUBKEYS; i++) {
        guint32 *subkey = &series->subkeys[i % N_SUBKEYS];
        a = *subkey = stir(*subkey + a + b, 3);
        b = key[i % 2] = stir(key[i % 2] + a + b, a + b);
    }
    return series;
}

guint32 cg_text_series_next(CgTextSeries *series)
{
    guint32 block[2] = {series->subkeys[0], series->counter++ + series->subkeys[1]};
    for (guint i = 2; i < N_SUBKEYS; i++) {
        guint32 other = block[1 - i % 2];
        block[i % 2] = stir(block[i % 2] ^ other, other) + series->subkeys[i];
    }
    return block[1] & G_MAXINT32;
}
