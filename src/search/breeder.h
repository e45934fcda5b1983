/* What a search searches: a breeder makes genomes, and says which warrior each stands for. Its
 * answers depend on its arguments alone. */
#pragma once

#include "redcode/warrior.h"

/* Only its breeder knows what the genes mean. Free it with g_free(). */
typedef struct {
    guint n_genes;
    gint32 genes[];
} CgGenome;

/* All zeros. */
static inline CgGenome *cg_genome_new(guint n_genes)
{
    CgGenome *genome = g_malloc0(sizeof *genome + n_genes * sizeof(gint32));
    genome->n_genes = n_genes;
    return genome;
}

static inline CgGenome *cg_genome_copy(const CgGenome *genome)
{
    return g_memdup2(genome, sizeof *genome + genome->n_genes * sizeof(gint32));
}

typedef struct {
    const CgGenome *parent;
    const CgGenome *mate;     /* of the same island */
    const CgGenome *stranger; /* of any island */
} CgParents;

/* The first member of each breeder's own struct. */
typedef struct CgBreeder CgBreeder;
struct CgBreeder {
    char *identity; /* all that its answers depend on, besides the rules */

    /* If it is not 0, there are just so many genomes: listed() gives them, and nothing is bred. */
    guint n_listed;
    CgGenome *(*listed)(const CgBreeder *self, guint index);

    /* The founder at @index of the search's @nth island, and a child. Both give NULL if they find
     * none. */
    CgGenome *(*found)(const CgBreeder *self, GRand *rand, guint nth, guint index);
    CgGenome *(*breed)(const CgBreeder *self, GRand *rand, CgParents parents);

    /* NULL if the genome stands for no warrior. Safe on any thread. */
    CgWarrior *(*express)(const CgBreeder *self, const CgGenome *genome);

    gboolean starts_strong; /* its founders are finished warriors, so any gain will be small */
};
