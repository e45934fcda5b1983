#include "stats/random.h"

#include <math.h>

#define FEISTEL_ROUNDS 8
#define FEISTEL_MIN_HALF_BITS 4
#define FEW_TRIES 12

/* SplitMix64. */
guint64 cg_seed_for_index(guint64 seed, guint64 index)
{
    guint64 z = seed + (index + 1) * 0x9E3779B97F4A7C15U;
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9U;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EBU;
    return z ^ (z >> 31);
}

guint64 cg_seed_for_name(guint64 seed, const char *name)
{
    for (const char *p = name; *p; p++)
        seed = cg_seed_for_index(seed, (guchar)*p);
    return seed;
}

GRand *cg_rand_new(guint64 seed)
{
    const guint32 words[] = {(guint32)seed, (guint32)(seed >> 32)};
    return g_rand_new_with_seed_array(words, G_N_ELEMENTS(words));
}

guint32 cg_rand_below(GRand *rand, guint32 n)
{
    return (guint32)g_rand_int_range(rand, 0, (gint32)n);
}

static double log_factorial(guint32 n)
{
    int sign = 0;
    return lgamma_r(n + 1.0, &sign);
}

/* Inversion, walking outwards from the most likely count. */
static guint32 binomial_from_mode(GRand *rand, guint32 n, double p)
{
    guint32 below = (guint32)((n + 1.0) * p);
    guint32 above = below;
    guint32 mode = below;
    double odds = p / (1 - p);
    double chance_below = exp(log_factorial(n) - log_factorial(mode) - log_factorial(n - mode) +
                              mode * log(p) + (n - mode) * log1p(-p));
    double chance_above = chance_below;
    double left = g_rand_double(rand) - chance_below;
    while (left > 0 && chance_below + chance_above > DBL_EPSILON) {
        chance_above *= odds * (n - above) / (above + 1.0);
        above += above < n;
        left -= chance_above;
        if (left <= 0)
            return above;
        chance_below *= below / (odds * (n - below + 1.0));
        below -= below > 0;
        left -= chance_below;
        if (left <= 0)
            return below;
    }
    return mode;
}

guint32 cg_rand_binomial(GRand *rand, guint32 n, double p)
{
    if (p <= 0 || p >= 1)
        return p <= 0 ? 0 : n;
    if (n > FEW_TRIES)
        return binomial_from_mode(rand, n, p);
    guint32 successes = 0;
    for (guint32 i = 0; i < n; i++)
        successes += g_rand_int(rand) < p * (G_MAXUINT32 + 1.0);
    return successes;
}

double cg_rand_normal(GRand *rand)
{
    double radius = sqrt(-2 * log1p(-g_rand_double(rand)));
    return radius * cos(2 * G_PI * g_rand_double(rand));
}

guint *cg_indices_new(guint n)
{
    guint *indices = g_new(guint, n);
    for (guint i = 0; i < n; i++)
        indices[i] = i;
    return indices;
}

void cg_rand_choose(GRand *rand, guint *items, guint n, guint count)
{
    for (guint i = 0; i < count; i++) {
        guint other = i + cg_rand_below(rand, n - i);
        guint item = items[other];
        items[other] = items[i];
        items[i] = item;
    }
}

/* A Feistel network permutes the next power of four; applying it until the result is in range
 * permutes just the range. */
guint32 cg_shuffle_at(guint64 seed, guint32 n, guint32 index)
{
    guint half = MAX((g_bit_storage(n - 1) + 1) / 2, FEISTEL_MIN_HALF_BITS);
    guint32 mask = (1U << half) - 1;
    do {
        guint32 left = index >> half;
        guint32 right = index & mask;
        for (guint64 round = 0; round < FEISTEL_ROUNDS; round++) {
            guint32 mixed = left ^ (guint32)(cg_seed_for_index(seed, round << 32 | right) & mask);
            left = right;
            right = mixed;
        }
        index = left << half | right;
    } while (index >= n);
    return index;
}
