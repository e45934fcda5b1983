/* The OpenCL devices of this machine. */
#pragma once

#include "gpu/opencl.h"

typedef struct {
    CgClHandle handle;
    char name[768];   /* UTF-8 */
    const char *type; /* "gpu", "cpu" or "accelerator" */
    gboolean is_gpu;
    guint32 compute_units;
    guint64 memory; /* the bytes that a launch may take */
    guint64 local_memory;
} CgDevice;

/* Of CgDevice, best first: GPUs before others, and then by size. It is looked up once, which can
 * take a moment, and lives as long as the program. */
const GArray *cg_devices(void);
