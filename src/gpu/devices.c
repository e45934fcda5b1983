#include "gpu/devices.h"

#define MAX_PLATFORMS 16
#define MAX_DEVICES 64

/* Other programs, and the desktop, need the device's memory too. */
#define MEMORY_SHARE 4

static guint64 read_number(CgClHandle device, guint32 what)
{
    guint64 number = 0;
    cg_opencl()->GetDeviceInfo(device, what, sizeof number, &number, NULL);
    return number;
}

static CgDevice describe(CgClHandle handle)
{
    guint64 type = read_number(handle, CG_CL_DEVICE_TYPE);
    CgDevice device = {
        .handle = handle,
        .type = type & CG_CL_TYPE_GPU   ? "gpu"
                : type & CG_CL_TYPE_CPU ? "cpu"
                                        : "accelerator",
        .is_gpu = (type & CG_CL_TYPE_GPU) != 0,
        .memory = MIN(read_number(handle, CG_CL_DEVICE_MAX_MEM_ALLOC_SIZE),
                      read_number(handle, CG_CL_DEVICE_GLOBAL_MEM_SIZE) / MEMORY_SHARE),
        .local_memory = read_number(handle, CG_CL_DEVICE_LOCAL_MEM_SIZE),
    };
    cg_opencl()->GetDeviceInfo(handle, CG_CL_DEVICE_MAX_COMPUTE_UNITS, sizeof device.compute_units,
                               &device.compute_units, NULL);
    char name[sizeof device.name / 3] = {0}; /* a byte that is not UTF-8 grows to three */
    cg_opencl()->GetDeviceInfo(handle, CG_CL_DEVICE_NAME, sizeof name - 1, name, NULL);
    g_autofree char *valid = g_utf8_make_valid(g_strstrip(name), -1);
    g_strlcpy(device.name, *valid ? valid : "OpenCL", sizeof device.name);
    return device;
}

static int compare_devices(gconstpointer a, gconstpointer b)
{
    const CgDevice *left = a;
    const CgDevice *right = b;
    if (left->is_gpu != right->is_gpu)
        return right->is_gpu - left->is_gpu;
    return (left->compute_units < right->compute_units) -
           (left->compute_units > right->compute_units);
}

static gpointer find_devices(gpointer unused)
{
    GArray *devices = g_array_new(FALSE, FALSE, sizeof(CgDevice));
    const CgOpenCl *cl = cg_opencl();
    CgClHandle platforms[MAX_PLATFORMS];
    guint32 n_platforms = 0;
    if (!cl || cl->GetPlatformIDs(MAX_PLATFORMS, platforms, &n_platforms) != 0)
        return devices;
    for (guint p = 0; p < MIN(n_platforms, MAX_PLATFORMS); p++) {
        CgClHandle handles[MAX_DEVICES];
        guint32 count = 0;
        if (cl->GetDeviceIDs(platforms[p], CG_CL_TYPE_CPU | CG_CL_TYPE_GPU | CG_CL_TYPE_ACCELERATOR,
                             MAX_DEVICES, handles, &count) != 0)
            continue;
        for (guint i = 0; i < MIN(count, MAX_DEVICES); i++) {
            CgDevice device = describe(handles[i]);
            g_array_append_val(devices, device);
        }
    }
    g_array_sort(devices, compare_devices);
    return devices;
}

const GArray *cg_devices(void)
{
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, find_devices, NULL);
}
