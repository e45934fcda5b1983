/* Takes a gain that the player has seen, and says how many rounds it takes to trust it. */
#pragma once

#include "result/result.h"

#include <adwaita.h>

/* Signal "changed": the gain is another. */
#define CG_TYPE_GAIN_ENTRY (cg_gain_entry_get_type())
G_DECLARE_FINAL_TYPE(CgGainEntry, cg_gain_entry, CG, GAIN_ENTRY, GtkBox)

CgGainEntry *cg_gain_entry_new(void);

/* @gain may be 0, for none. */
void cg_gain_entry_set_gain(CgGainEntry *self, double gain);

/* Answers from @result, and hides the entry if that has no answers. */
void cg_gain_entry_set_result(CgGainEntry *self, const CgResult *result);

/* 0 unless the text is a gain. */
double cg_gain_entry_get_gain(CgGainEntry *self);
