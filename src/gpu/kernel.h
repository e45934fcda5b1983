/* The kernel, built for one device. One thread at a time may use it. */
#pragma once

#include "gpu/layout.h"

typedef struct CgKernel CgKernel;

/* It lives as long as the program, as drivers do not all survive being closed. */
CgKernel *cg_kernel_new(const CgDevice *device, GError **error);

/* Plays jobs that it takes, all under one set of rules that the device can hold, and puts their
 * outcomes one after another into @outcomes. FALSE with no error soon after @stop is set. */
gboolean cg_kernel_play(CgKernel *kernel, const CgJob *jobs, guint n_jobs, guint8 *outcomes,
                        const atomic_bool *stop, GError **error);

/* Gives the device its memory back, until the next play. */
void cg_kernel_release_memory(CgKernel *kernel);
