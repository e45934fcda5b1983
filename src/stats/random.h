/* Seeded chance. Past results rerun to the same figures only while none of this changes. */
#pragma once

#include <glib.h>

/* An independent seed for the thing that @name or @index stands for. */
guint64 cg_seed_for_name(guint64 seed, const char *name);
guint64 cg_seed_for_index(guint64 seed, guint64 index);

GRand *cg_rand_new(guint64 seed);

/* From 0 to @n − 1. */
guint32 cg_rand_below(GRand *rand, guint32 n);

/* The successes in @n tries of chance @p, in about √n steps. */
guint32 cg_rand_binomial(GRand *rand, guint32 n, double p);

/* A standard normal deviate. */
double cg_rand_normal(GRand *rand);

/* 0 … @n − 1, for cg_rand_choose(). The caller frees it. */
guint *cg_indices_new(guint n);

/* Moves a random @count of the @n @items to the front. */
void cg_rand_choose(GRand *rand, guint *items, guint n, guint count);

/* The item at @index in the shuffle of 0 … @n − 1 that @seed stands for. It needs no memory, so
 * each of thousands of opponents can have its own. */
guint32 cg_shuffle_at(guint64 seed, guint32 n, guint32 index);
