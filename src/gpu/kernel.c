#include "gpu/kernel.h"

#include "base/error.h"

#include <glib/gi18n.h>

/* About 10 ms where a step waits for a GPU's main memory. */
#define STEPS_PER_LAUNCH 16384

/* The text of kernel.cl, which the build provides. */
extern const char cg_kernel_source[];

/* In the order of the kernel's arguments, from the second. */
enum {
    COUNTS,
    ROUNDS,
    WARRIORS,
    CODE,
    OUTCOMES,
    LANES,
    CORES,
    QUEUES,
    N_BUFFERS,
};

struct CgKernel {
    const CgOpenCl *cl;
    const CgDevice *device;
    CgClHandle context;
    CgClHandle queue;
    CgClHandle forms[2]; /* by whether the layout is small */
    CgClHandle buffers[N_BUFFERS];
    gsize sizes[N_BUFFERS];
};

static gboolean succeeds(gint32 status, const char *call, GError **error)
{
    return status == 0 ||
           cg_fail(error, CG_ERROR_FAILED, _("OpenCL’s %s failed with error %d."), call, status);
}

static gboolean fail_to_build(const CgKernel *kernel, CgClHandle program, GError **error)
{
    gsize size = 0;
    kernel->cl->GetProgramBuildInfo(program, kernel->device->handle, CG_CL_PROGRAM_BUILD_LOG, 0,
                                    NULL, &size);
    g_autofree char *log = g_malloc0(size + 1);
    kernel->cl->GetProgramBuildInfo(program, kernel->device->handle, CG_CL_PROGRAM_BUILD_LOG, size,
                                    log, NULL);
    g_autofree char *first_line = g_utf8_make_valid(log, (gssize)strcspn(g_strchug(log), "\n"));
    return cg_fail(error, CG_ERROR_FAILED, _("Its driver cannot build the kernel: %s"), first_line);
}

static gboolean build(CgKernel *kernel, gboolean small, GError **error)
{
    const CgOpenCl *cl = kernel->cl;
    gint32 status = 0;
    CgClHandle program = cl->CreateProgramWithSource(
        kernel->context, 1, &(const char *){cg_kernel_source}, NULL, &status);
    if (!succeeds(status, "clCreateProgramWithSource", error))
        return FALSE;
    g_autofree char *options = g_strdup_printf("-w -DSMALL=%d -DGROUP=%d", small, CG_GPU_GROUP);
    if (cl->BuildProgram(program, 1, &kernel->device->handle, options, NULL, NULL) != 0)
        return fail_to_build(kernel, program, error);
    kernel->forms[small] = cl->CreateKernel(program, "play", &status);
    return succeeds(status, "clCreateKernel", error);
}

CgKernel *cg_kernel_new(const CgDevice *device, GError **error)
{
    CgKernel kernel = {cg_opencl(), device};
    gint32 status = 0;
    kernel.context = kernel.cl->CreateContext(NULL, 1, &device->handle, NULL, NULL, &status);
    if (!succeeds(status, "clCreateContext", error))
        return NULL;
    kernel.queue = kernel.cl->CreateCommandQueue(kernel.context, device->handle, 0, &status);
    if (!succeeds(status, "clCreateCommandQueue", error) || !build(&kernel, FALSE, error) ||
        !build(&kernel, TRUE, error))
        return NULL;
    return g_memdup2(&kernel, sizeof kernel);
}

static void release(CgKernel *kernel, guint buffer)
{
    g_clear_pointer(&kernel->buffers[buffer], kernel->cl->ReleaseMemObject);
    kernel->sizes[buffer] = 0;
}

void cg_kernel_release_memory(CgKernel *kernel)
{
    for (guint i = 0; i < N_BUFFERS; i++)
        release(kernel, i);
}

/* Makes @buffer at least @size bytes, and copies @data into it unless that is NULL. */
static gboolean provide(CgKernel *kernel, guint buffer, gsize size, const void *data,
                        GError **error)
{
    const CgOpenCl *cl = kernel->cl;
    gint32 status = 0;
    if (!kernel->buffers[buffer] || kernel->sizes[buffer] < size) {
        release(kernel, buffer);
        kernel->sizes[buffer] = MAX(size, sizeof(guint64));
        kernel->buffers[buffer] = cl->CreateBuffer(kernel->context, CG_CL_MEM_READ_WRITE,
                                                   kernel->sizes[buffer], NULL, &status);
    }
    return succeeds(status, "clCreateBuffer", error) &&
           (!data || size == 0 ||
            succeeds(cl->EnqueueWriteBuffer(kernel->queue, kernel->buffers[buffer], TRUE, 0, size,
                                            data, 0, NULL, NULL),
                     "clEnqueueWriteBuffer", error));
}

static gboolean provide_array(CgKernel *kernel, guint buffer, GArray *array, GError **error)
{
    return provide(kernel, buffer, (gsize)array->len * g_array_get_element_size(array), array->data,
                   error);
}

static gboolean read_back(CgKernel *kernel, guint buffer, gsize size, void *data, GError **error)
{
    return succeeds(kernel->cl->EnqueueReadBuffer(kernel->queue, kernel->buffers[buffer], TRUE, 0,
                                                  size, data, 0, NULL, NULL),
                    "clEnqueueReadBuffer", error);
}

static gboolean upload(CgKernel *kernel, const CgGpuLayout *layout, const CgJob *jobs, guint n_jobs,
                       GError **error)
{
    g_auto(CgGpuInput) input;
    cg_gpu_input_init(&input, layout, jobs, n_jobs);
    const guint32 counts[2] = {0};
    return provide(kernel, COUNTS, sizeof counts, counts, error) &&
           provide_array(kernel, ROUNDS, input.rounds, error) &&
           provide_array(kernel, WARRIORS, input.warriors, error) &&
           provide_array(kernel, CODE, input.code, error) &&
           provide(kernel, OUTCOMES, layout->settings.n_rounds, NULL, error) &&
           provide(kernel, LANES, layout->lanes * CG_GPU_LANE_SIZE, NULL, error) &&
           provide(kernel, CORES, layout->lanes * layout->core_bytes, NULL, error) &&
           provide(kernel, QUEUES, layout->lanes * layout->queue_bytes, NULL, error);
}

static gboolean launch(CgKernel *kernel, const CgGpuLayout *layout, GError **error)
{
    const CgOpenCl *cl = kernel->cl;
    CgClHandle form = kernel->forms[layout->small];
    const gsize lanes = layout->lanes;
    const gsize group = CG_GPU_GROUP;
    const gsize local_bytes[] = {layout->core_bytes, layout->queue_bytes};
    gint32 status = cl->SetKernelArg(form, 0, sizeof layout->settings, &layout->settings);
    for (guint i = 0; status == 0 && i < N_BUFFERS; i++)
        status = cl->SetKernelArg(form, 1 + i, sizeof(gpointer), &kernel->buffers[i]);
    for (guint i = 0; status == 0 && i < G_N_ELEMENTS(local_bytes); i++)
        status = cl->SetKernelArg(form, 1 + N_BUFFERS + i,
                                  layout->small ? group * local_bytes[i] : sizeof(guint64), NULL);
    return succeeds(status, "clSetKernelArg", error) &&
           succeeds(cl->EnqueueNDRangeKernel(kernel->queue, form, 1, NULL, &lanes, &group, 0, NULL,
                                             NULL),
                    "clEnqueueNDRangeKernel", error);
}

gboolean cg_kernel_play(CgKernel *kernel, const CgJob *jobs, guint n_jobs, guint8 *outcomes,
                        const atomic_bool *stop, GError **error)
{
    CgGpuLayout layout = cg_gpu_layout(kernel->device, jobs->rules);
    guint32 n_rounds = layout.settings.n_rounds = (guint32)cg_jobs_rounds(jobs, n_jobs);
    layout.settings.steps = STEPS_PER_LAUNCH;
    layout.lanes = MIN(layout.lanes, (n_rounds + CG_GPU_GROUP - 1) / CG_GPU_GROUP * CG_GPU_GROUP);
    if (!upload(kernel, &layout, jobs, n_jobs, error))
        return FALSE;

    /* No round outlasts so many launches, so a device on which none ends is not playing. */
    guint32 most_launches = 2 * jobs->rules->max_cycles / STEPS_PER_LAUNCH + 3;
    for (guint32 ended = 0, idle = 0; ended != n_rounds; layout.settings.resumes = TRUE) {
        guint32 counts[2];
        if (*stop || !launch(kernel, &layout, error) ||
            !read_back(kernel, COUNTS, sizeof counts, counts, error))
            return FALSE;
        idle = counts[1] > ended ? 0 : idle + 1;
        ended = counts[1];
        if (idle > most_launches || ended > n_rounds)
            return cg_fail(error, CG_ERROR_FAILED, _("It loses count of its rounds."));
    }
    return read_back(kernel, OUTCOMES, n_rounds, outcomes, error);
}
