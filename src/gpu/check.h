/* Holds a device to the CPU. */
#pragma once

#include "gpu/kernel.h"

/* Plays generated programs on both, in each layout and version, with and without limits. */
gboolean cg_gpu_check_kernel(CgKernel *kernel, GError **error);

/* Looks over the @outcomes that the kernel has given for @jobs, and plays one of their rounds
 * again. That round is not counted in @control. FALSE with no error after a stop. */
gboolean cg_gpu_check_outcomes(const CgJob *jobs, guint n_jobs, const guint8 *outcomes,
                               CgPlayControl *control, GError **error);
