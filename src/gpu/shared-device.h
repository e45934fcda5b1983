/* The one device that this process plays on. It is opened and checked once, lent to one batch at a
 * time, and dropped for good if it fails. Any thread may call these. */
#pragma once

#include "gpu/kernel.h"

/* The best GPU, or with COREGAUGE_ENGINE=opencl the best device of any type. NULL if there is none.
 * The first call can take a moment. */
const CgDevice *cg_shared_device_find(void);

/* Opens it unless that has been tried, and waits for another thread that is at it. */
void cg_shared_device_open(void);

gboolean cg_shared_device_was_tried(void);
gboolean cg_shared_device_is_dropped(void);

/* NULL unless it is open and nobody has borrowed it. This never waits. */
const CgDevice *cg_shared_device_peek(void);

/* NULL likewise. Give it back with the @fault that it has shown, or with NULL. */
CgKernel *cg_shared_device_borrow(void);
void cg_shared_device_give_back(const GError *fault);

/* The first call after it was dropped gives a translated message, which the caller frees. Any other
 * gives NULL. */
char *cg_shared_device_take_message(void);

static inline gboolean cg_opencl_is_forced(void)
{
    return g_strcmp0(g_getenv("COREGAUGE_ENGINE"), "opencl") == 0;
}
