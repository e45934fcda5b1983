/* The breeder of tune: a genome is the values of a space. It lists them where they are few. */
#pragma once

#include "search/values/condition.h"
#include "search/values/patches.h"

#define CG_MAX_LISTED 10000

typedef struct {
    CgBreeder breeder;
    CgSpace *space;
    CgCondition *condition;
    GPtrArray *list; /* CgGenome, or NULL if it breeds */
    CgPatches *patches;
} CgValueBreeder;

/* As cg_space_new(). It also refuses a space in which it finds no warrior. */
CgValueBreeder *cg_value_breeder_new(const char *source, const CgRules *rules, CgSpaceSpec spec,
                                     GError **error);
void cg_value_breeder_free(CgValueBreeder *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgValueBreeder, cg_value_breeder_free)
