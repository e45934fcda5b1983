/* The variants that one generation tries. */
#pragma once

#include "play/dispatcher.h"
#include "search/variant.h"

/* A child that has beaten its parent. */
typedef struct {
    const CgVariant *variant;
    guint island;
} CgWinner;

typedef struct {
    GPtrArray *variants; /* CgVariant */
    GArray *winners;     /* CgWinner, from among those */
    guint n_broken;      /* as in CgSearch */
    guint n_alike;
} CgBrood;

CgBrood cg_brood_new(void);
void cg_brood_clear(CgBrood *brood);

/* Takes @genome. */
CgVariant *cg_brood_add(CgBrood *brood, CgGenome *genome);

/* Gives each variant its load image, or counts it as broken. FALSE after a stop. */
gboolean cg_brood_express(CgBrood *brood, const CgBreeder *breeder, CgDispatcher *dispatcher);
