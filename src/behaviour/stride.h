/* Tells a clear from a bombing run, by how far apart an instruction's targets lie. */
#pragma once

#include <glib.h>

/* A clear may have several MOVs in its loop, each of which leaves such gaps. */
#define CG_WIPE_STRIDE 4

static inline gboolean cg_cells_are_near(guint32 a, guint32 b, guint32 core_size)
{
    guint32 apart = a > b ? a - b : b - a;
    return MIN(apart, core_size - apart) <= CG_WIPE_STRIDE;
}
