#include "search/code/code-breeder.h"

#include "search/code/mutation.h"
#include "stats/random.h"

static CgGenome *breed(const CgBreeder *breeder, GRand *rand, CgParents parents)
{
    const CgVocabulary *vocabulary = ((const CgCodeBreeder *)breeder)->vocabulary;
    CgSketch sketch;
    cg_sketch_read(&sketch, parents.parent, vocabulary->rules.core_size);
    cg_mutate(&sketch, vocabulary, rand, parents);
    return cg_code_genome(sketch.code, sketch.length, sketch.start);
}

/* The islands take turns at the seeds. */
static CgGenome *found(const CgBreeder *breeder, GRand *rand, guint nth, guint index)
{
    const CgCodeBreeder *self = (const CgCodeBreeder *)breeder;
    if (self->seeds->len == 0) {
        CgSketch sketch;
        cg_invent(&sketch, self->vocabulary, rand);
        return cg_code_genome(sketch.code, sketch.length, sketch.start);
    }
    const CgGenome *seed = self->seeds->pdata[nth % self->seeds->len];
    const CgGenome *other = self->seeds->pdata[cg_rand_below(rand, self->seeds->len)];
    return index == 0 ? cg_genome_copy(seed)
                      : breed(breeder, rand, (CgParents){seed, other, other});
}

static CgWarrior *express(const CgBreeder *breeder, const CgGenome *genome)
{
    CgSketch sketch;
    cg_sketch_read(&sketch, genome, ((const CgCodeBreeder *)breeder)->vocabulary->rules.core_size);
    return cg_warrior_new(sketch.code, sketch.length, sketch.start);
}

CgCodeBreeder *cg_code_breeder_new(const CgRules *rules, const GPtrArray *seeds)
{
    CgCodeBreeder *self = g_new(CgCodeBreeder, 1);
    GString *identity = g_string_new("code");
    self->vocabulary = cg_vocabulary_new(rules);
    self->seeds = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < seeds->len; i++) {
        const CgWarrior *seed = seeds->pdata[i];
        g_ptr_array_add(self->seeds, cg_code_genome(seed->code, seed->length,
                                                    MIN(seed->start, seed->length - 1)));
        g_string_append(identity, cg_warrior_digest(seed));
    }
    self->breeder = (CgBreeder){.identity = g_string_free(identity, FALSE),
                                .found = found,
                                .breed = breed,
                                .express = express,
                                .starts_strong = seeds->len > 0};
    return self;
}

void cg_code_breeder_free(CgCodeBreeder *self)
{
    g_free(self->breeder.identity);
    cg_vocabulary_free(self->vocabulary);
    g_ptr_array_unref(self->seeds);
    g_free(self);
}
