#include "gpu/opencl.h"

#include <dlfcn.h>

#define ENTRY(name)                                                                                \
    {                                                                                              \
        "cl" #name, offsetof(CgOpenCl, name)                                                       \
    }

static gpointer load(gpointer unused)
{
    static const struct {
        const char *name;
        gsize offset;
    } entries[] = {
        ENTRY(GetPlatformIDs),     ENTRY(GetDeviceIDs),        ENTRY(GetDeviceInfo),
        ENTRY(CreateContext),      ENTRY(CreateCommandQueue),  ENTRY(CreateProgramWithSource),
        ENTRY(BuildProgram),       ENTRY(GetProgramBuildInfo), ENTRY(CreateKernel),
        ENTRY(SetKernelArg),       ENTRY(CreateBuffer),        ENTRY(ReleaseMemObject),
        ENTRY(EnqueueWriteBuffer), ENTRY(EnqueueReadBuffer),   ENTRY(EnqueueNDRangeKernel),
    };
    G_STATIC_ASSERT(G_N_ELEMENTS(entries) == sizeof(CgOpenCl) / sizeof(gpointer));
    static CgOpenCl calls;
    void *loader = dlopen("libOpenCL.so.1", RTLD_NOW);
    for (guint i = 0; i < G_N_ELEMENTS(entries); i++) {
        void *call = loader ? dlsym(loader, entries[i].name) : NULL;
        if (!call)
            return NULL;
        G_STRUCT_MEMBER(void *, &calls, entries[i].offset) = call;
    }
    return &calls;
}

CgOpenCl *cg_opencl(void)
{
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, load, NULL);
}
