/* The part of OpenCL 1.2 that the backend calls. The loader is opened only when it is wanted, and
 * the calls are declared here, so neither building nor starting needs any OpenCL. */
#pragma once

#include <glib.h>

/* A platform, device, context, queue, program, kernel or buffer. */
typedef struct CgClObject *CgClHandle;

/* As the specification numbers them. A status of 0 is success. */
enum {
    CG_CL_TYPE_CPU = 1 << 1,
    CG_CL_TYPE_GPU = 1 << 2,
    CG_CL_TYPE_ACCELERATOR = 1 << 3,
    CG_CL_MEM_READ_WRITE = 1 << 0,
    CG_CL_DEVICE_TYPE = 0x1000,
    CG_CL_DEVICE_MAX_COMPUTE_UNITS = 0x1002,
    CG_CL_DEVICE_MAX_MEM_ALLOC_SIZE = 0x1010,
    CG_CL_DEVICE_GLOBAL_MEM_SIZE = 0x101F,
    CG_CL_DEVICE_LOCAL_MEM_SIZE = 0x1023,
    CG_CL_DEVICE_NAME = 0x102B,
    CG_CL_PROGRAM_BUILD_LOG = 0x1183,
};

typedef struct {
    gint32 (*GetPlatformIDs)(guint32 room, CgClHandle *platforms, guint32 *count);
    gint32 (*GetDeviceIDs)(CgClHandle platform, guint64 types, guint32 room, CgClHandle *devices,
                           guint32 *count);
    gint32 (*GetDeviceInfo)(CgClHandle device, guint32 what, gsize room, void *value, gsize *size);
    CgClHandle (*CreateContext)(const gintptr *properties, guint32 n_devices,
                                const CgClHandle *devices, void *notify, void *data,
                                gint32 *status);
    CgClHandle (*CreateCommandQueue)(CgClHandle context, CgClHandle device, guint64 properties,
                                     gint32 *status);
    CgClHandle (*CreateProgramWithSource)(CgClHandle context, guint32 count, const char **texts,
                                          const gsize *lengths, gint32 *status);
    gint32 (*BuildProgram)(CgClHandle program, guint32 n_devices, const CgClHandle *devices,
                           const char *options, void *notify, void *data);
    gint32 (*GetProgramBuildInfo)(CgClHandle program, CgClHandle device, guint32 what, gsize room,
                                  void *value, gsize *size);
    CgClHandle (*CreateKernel)(CgClHandle program, const char *name, gint32 *status);
    gint32 (*SetKernelArg)(CgClHandle kernel, guint32 index, gsize size, const void *value);
    CgClHandle (*CreateBuffer)(CgClHandle context, guint64 flags, gsize size, void *host,
                               gint32 *status);
    gint32 (*ReleaseMemObject)(CgClHandle buffer);
    gint32 (*EnqueueWriteBuffer)(CgClHandle queue, CgClHandle buffer, guint32 blocking,
                                 gsize offset, gsize size, const void *data, guint32 n_events,
                                 const CgClHandle *events, CgClHandle *event);
    gint32 (*EnqueueReadBuffer)(CgClHandle queue, CgClHandle buffer, guint32 blocking, gsize offset,
                                gsize size, void *data, guint32 n_events, const CgClHandle *events,
                                CgClHandle *event);
    gint32 (*EnqueueNDRangeKernel)(CgClHandle queue, CgClHandle kernel, guint32 dimensions,
                                   const gsize *offsets, const gsize *items, const gsize *group,
                                   guint32 n_events, const CgClHandle *events, CgClHandle *event);
} CgOpenCl;

/* NULL if OpenCL is not installed. Tests replace entries, to make a device fail. */
CgOpenCl *cg_opencl(void);
