/* The opponents of a search: those that choose the winner, with their weights, and the held out. */
#pragma once

#include "studies/context.h"

/* A smaller field is not split. */
#define CG_LEAST_FIELD_TO_SPLIT 8

/* Starts as all zeros. It borrows the warriors from the context. */
typedef struct {
    GPtrArray *opponents; /* CgNamedWarrior; none whose weight is 0 */
    GPtrArray *held_out;
    GArray *weighted; /* the same two as CgWeightedOpponent */
    GArray *weighted_held_out;
    gboolean has_kept_back;
} CgSearchField;

/* With @keeps_back, a quarter of the field is held out unless the experiment names others. */
gboolean cg_search_field_init(CgSearchField *field, const CgStudyContext *context,
                              gboolean keeps_back, GError **error);
void cg_search_field_clear(CgSearchField *field);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CgSearchField, cg_search_field_clear)
