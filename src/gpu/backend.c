#include "gpu/backend.h"

#include "base/error.h"
#include "gpu/check.h"
#include "gpu/shared-device.h"

#include <glib/gi18n.h>

/* Opening takes about this long, so a job that has taken as much may well pay for it. */
#define SECONDS_TO_OPEN 0.5

/* A batch lasts at least as long as its longest round, and one lane is slow. */
#define SECONDS_PER_CYCLE 1.4e-6
#define SECONDS_PER_BATCH 5e-4

/* So that lanes seldom wait for the last round, a batch lasts several of the longest. */
#define LONGEST_ROUNDS_PER_BATCH 6
#define BATCH_SECONDS 0.2

/* The most that goes to the device at once. */
#define ROUNDS_PER_UPLOAD (1U << 22)
#define CELLS_PER_UPLOAD (1U << 23)

typedef struct {
    CgBackend backend;
    gboolean demanded;
    GThread *opener;
    GThread *driver; /* feeds the device, while the dispatcher's own thread plays too */
    CgKernel *kernel;
    const CgDevice *device;
    const CgBatch *batch;
    double rounds_per_second; /* in the last batch; 0 until known */
} Gpu;

static gboolean open_backend(CgBackend *backend, CgPlayControl *control, GError **error)
{
    if (!((Gpu *)backend)->demanded)
        return TRUE;
    if (!cg_shared_device_find())
        return cg_fail(error, CG_ERROR_FAILED,
                       cg_opencl_is_forced()
                           ? _("COREGAUGE_ENGINE=opencl needs an OpenCL device, and there is none.")
                           : _("There is no GPU with an OpenCL driver. “coregauge-cli devices” "
                               "lists what was found."));
    cg_shared_device_open();
    return TRUE;
}

static void close_backend(CgBackend *backend)
{
    Gpu *gpu = (Gpu *)backend;
    g_clear_pointer(&gpu->opener, g_thread_join);
    CgKernel *kernel = gpu->kernel ? cg_shared_device_borrow() : NULL;
    if (kernel) {
        cg_kernel_release_memory(kernel);
        cg_shared_device_give_back(NULL);
    }
}

static gboolean can_play(CgBackend *backend, const CgJob *job)
{
    return cg_gpu_takes(job) && cg_gpu_layout(((Gpu *)backend)->device, job->rules).lanes > 0;
}

static gpointer open_device(gpointer unused)
{
    cg_shared_device_open();
    return NULL;
}

/* It has no lanes while the device is being opened or is lent to another, so the threads play on.
 */
static CgBatchWish wish(CgBackend *backend, CgLocalPace pace)
{
    Gpu *gpu = (Gpu *)backend;
    if (!gpu->opener && pace.busy_seconds >= SECONDS_TO_OPEN && !cg_shared_device_was_tried())
        gpu->opener = g_thread_try_new("cg-opencl", open_device, NULL, NULL);
    const CgDevice *device = cg_shared_device_peek();
    guint lanes = device ? cg_gpu_layout(device, pace.rules).lanes : 0;
    if (lanes == 0)
        return (CgBatchWish){0};

    gpu->device = device;
    double here = pace.rounds_per_second * pace.n_threads;
    double there = gpu->rounds_per_second;
    double longest = SECONDS_PER_BATCH + SECONDS_PER_CYCLE * pace.rules->max_cycles;
    double seconds = MAX(BATCH_SECONDS, LONGEST_ROUNDS_PER_BATCH * longest);
    return (CgBatchWish){
        .lanes = pace.n_threads, /* only matches go by lanes, and the threads play those */
        .first = gpu->demanded ? lanes : 2 * pace.n_threads,
        .best = seconds * (gpu->demanded && there > 0 ? there : here + there),
        .growth = 4,
        .overshoot = 0.5,
        .worthwhile = gpu->demanded ? 0 : longest * here,
        .threads_share = gpu->demanded || there == 0 ? 0 : here / (here + there),
    };
}

/* Moves into @parts as much of the batch, from round @first of job @index, as makes one upload. */
static void take_upload(const CgBatch *batch, guint *index, guint32 *first, GArray *parts)
{
    const CgRules *rules = batch->jobs[*index].rules;
    guint32 rounds = 0;
    guint32 cells = 0;
    g_array_set_size(parts, 0);
    while (*index < batch->n_jobs && rounds < ROUNDS_PER_UPLOAD && cells < CELLS_PER_UPLOAD &&
           cg_rules_equal(batch->jobs[*index].rules, rules)) {
        const CgJob *job = &batch->jobs[*index];
        CgJob part =
            cg_job_part(job, *first, MIN(job->n_cases - *first, ROUNDS_PER_UPLOAD - rounds));
        if (part.n_cases > 0)
            g_array_append_val(parts, part);
        rounds += part.n_cases;
        cells += job->warriors[0]->length + job->warriors[1]->length;
        *first = *first + part.n_cases < job->n_cases ? *first + part.n_cases : 0;
        *index += *first == 0;
    }
}

/* No outcome reaches a job before it is checked. */
static gboolean play_upload(Gpu *gpu, const CgJob *jobs, guint n_jobs, GError **error)
{
    CgPlayControl *control = gpu->batch->control;
    guint64 n_rounds = cg_jobs_rounds(jobs, n_jobs);
    g_autofree guint8 *outcomes = g_malloc(n_rounds);
    if (!cg_kernel_play(gpu->kernel, jobs, n_jobs, outcomes, &control->stop, error) ||
        !cg_gpu_check_outcomes(jobs, n_jobs, outcomes, control, error))
        return FALSE;
    for (gsize i = 0, used = 0; i < n_jobs; used += jobs[i++].n_cases)
        memcpy(jobs[i].outcomes, outcomes + used, jobs[i].n_cases);
    control->rounds_played += n_rounds;
    return TRUE;
}

static gpointer drive(gpointer data)
{
    Gpu *gpu = data;
    const CgBatch *batch = gpu->batch;
    gint64 start = g_get_monotonic_time();
    g_autoptr(GError) fault = NULL;
    g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(CgJob));
    guint32 first = 0;
    for (guint index = 0; index < batch->n_jobs;) {
        take_upload(batch, &index, &first, parts);
        if (parts->len > 0 && !play_upload(gpu, (const CgJob *)parts->data, parts->len, &fault))
            break;
    }
    double seconds = (double)MAX(g_get_monotonic_time() - start, 1) / G_TIME_SPAN_SECOND;
    gpu->rounds_per_second = (double)cg_jobs_rounds(batch->jobs, batch->n_jobs) / seconds;
    cg_shared_device_give_back(fault);
    return NULL;
}

static void submit(CgBackend *backend, const CgBatch *batch)
{
    Gpu *gpu = (Gpu *)backend;
    CgKernel *kernel = cg_shared_device_borrow();
    if (!kernel)
        return;
    gpu->kernel = kernel;
    gpu->batch = batch;
    gpu->driver = g_thread_try_new("cg-gpu", drive, gpu, NULL);
    if (!gpu->driver)
        drive(gpu);
}

/* The driver sees a stop by itself, after the launch in hand. */
static void cancel(CgBackend *backend, const CgBatch *batch)
{
    g_clear_pointer(&((Gpu *)backend)->driver, g_thread_join);
}

static gboolean wait_for_batch(CgBackend *backend, const CgBatch *batch)
{
    cancel(backend, batch);
    return TRUE;
}

/* COREGAUGE_ENGINE has the last word. */
static CgDeviceChoice choice_in_force(CgDeviceChoice choice)
{
    const char *engine = g_getenv("COREGAUGE_ENGINE");
    return cg_opencl_is_forced() ? CG_DEVICE_GPU : engine && *engine ? CG_DEVICE_CPU : choice;
}

gboolean cg_device_choice_parse(const char *name, CgDeviceChoice *choice, GError **error)
{
    static const char *const names[] = {"auto", "cpu", "gpu"};
    for (*choice = CG_DEVICE_AUTO; *choice < G_N_ELEMENTS(names); ++*choice)
        if (!name || g_str_equal(name, names[*choice]))
            return TRUE;
    return cg_fail(error, CG_ERROR_USAGE, _("The device is “auto”, “cpu” or “gpu”, not “%s”"),
                   name);
}

gboolean cg_gpu_attach(CgDispatcher *dispatcher, CgDeviceChoice choice, GError **error)
{
    static const CgBackendClass class = {open_backend, close_backend,  can_play, wish,
                                         submit,       wait_for_batch, cancel};
    choice = choice_in_force(choice);
    if (choice == CG_DEVICE_CPU)
        return TRUE;
    g_autoptr(CgBackend) backend = cg_backend_new(&class, sizeof(Gpu));
    ((Gpu *)backend)->demanded = choice == CG_DEVICE_GPU;
    return cg_dispatcher_attach(dispatcher, backend, error);
}

static void clear_entry(gpointer entry)
{
    g_free(((CgDeviceEntry *)entry)->name);
}

GArray *cg_list_devices(CgDeviceChoice choice)
{
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(CgDeviceEntry));
    g_array_set_clear_func(entries, clear_entry);
    guint cores = cg_usable_cores();
    CgDeviceEntry threads = {
        g_strdup_printf(ngettext("Processor, %u core", "Processor, %u cores", cores), cores), "cpu",
        TRUE};
    g_array_append_val(entries, threads);

    gboolean wanted = choice_in_force(choice) != CG_DEVICE_CPU && !cg_shared_device_is_dropped();
    const CgDevice *best = cg_shared_device_find();
    const GArray *devices = cg_devices();
    for (guint i = 0; i < devices->len; i++) {
        const CgDevice *device = &g_array_index(devices, CgDevice, i);
        CgDeviceEntry entry = {g_strdup(device->name), device->type, wanted && device == best};
        g_array_append_val(entries, entry);
    }
    return entries;
}

char *cg_gpu_take_message(void)
{
    return cg_shared_device_take_message();
}
