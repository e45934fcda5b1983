/* How rounds lie on a device: the host's side of the types in kernel.cl. */
#pragma once

#include "gpu/devices.h"
#include "sim/job.h"

/* The lanes of a work-group. */
#define CG_GPU_GROUP 32

/* The kernel's Lane, which only it reads. */
#define CG_GPU_LANE_SIZE (7 * sizeof(guint32))

typedef struct {
    guint32 core_size;
    guint32 max_cycles;
    guint32 max_processes;
    guint32 queue_size;
    guint32 read_limit;
    guint32 write_limit;
    guint32 immediate_as_fetched;
    guint32 n_rounds;
    guint32 steps;
    guint32 resumes;
} CgGpuSettings;

typedef struct {
    CgGpuSettings settings; /* as far as the rules give them */
    gboolean small;         /* cells of four bytes, in local memory */
    gsize core_bytes;       /* these two for each lane */
    gsize queue_bytes;
    guint lanes; /* 0 if the device cannot hold these rules */
} CgGpuLayout;

CgGpuLayout cg_gpu_layout(const CgDevice *device, const CgRules *rules);

/* Whether the kernel can play it, if the device can hold its rules. */
gboolean cg_gpu_takes(const CgJob *job);

/* Jobs of the same rules, as the kernel reads them. */
typedef struct {
    GArray *rounds;
    GArray *warriors;
    GArray *code;
} CgGpuInput;

void cg_gpu_input_init(CgGpuInput *input, const CgGpuLayout *layout, const CgJob *jobs,
                       guint n_jobs);
void cg_gpu_input_clear(CgGpuInput *input);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CgGpuInput, cg_gpu_input_clear)
