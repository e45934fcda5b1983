/* The breeder of evolve: a genome is a load image, and any part of it may change. */
#pragma once

#include "search/code/vocabulary.h"

typedef struct {
    CgBreeder breeder;
    CgVocabulary *vocabulary;
    GPtrArray *seeds; /* CgGenome; with none, it starts from nothing */
} CgCodeBreeder;

/* @seeds holds CgWarrior. A PIN is not passed on. */
CgCodeBreeder *cg_code_breeder_new(const CgRules *rules, const GPtrArray *seeds);
void cg_code_breeder_free(CgCodeBreeder *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgCodeBreeder, cg_code_breeder_free)
