#include "gpu/layout.h"

#define LARGEST_CORE 65536
#define LARGEST_SMALL_CORE 256

/* With more for a lane, too few lanes fit into a compute unit to hide each other's waiting. */
#define MOST_LOCAL_BYTES 1024

/* More lanes than this crowd each other out of a GPU's cache. A core that is not small, yet mostly
 * stays in that cache, does best with half as many. */
#define LANES_PER_UNIT 256
#define LARGEST_CACHED_CORE 2048

typedef struct {
    guint32 first_cell;
    guint16 length;
    guint16 start;
} Warrior;

typedef struct {
    guint32 pairing;
    guint32 placement;
} Round;

static guint32 limit_of(const CgRules *rules, guint32 limit)
{
    return limit < rules->core_size ? limit : 0;
}

static guint count_lanes(const CgDevice *device, const CgGpuLayout *layout)
{
    guint32 core_size = layout->settings.core_size;
    guint64 per_unit = !device->is_gpu                                      ? CG_GPU_GROUP
                       : !layout->small && core_size <= LARGEST_CACHED_CORE ? LANES_PER_UNIT / 2
                                                                            : LANES_PER_UNIT;
    guint64 fitting = device->memory / (layout->core_bytes + layout->queue_bytes);
    guint64 lanes = MIN(per_unit * device->compute_units, fitting);
    return core_size <= LARGEST_CORE ? (guint)(lanes - lanes % CG_GPU_GROUP) : 0;
}

CgGpuLayout cg_gpu_layout(const CgDevice *device, const CgRules *rules)
{
    /* A warrior gains at most one process a cycle. */
    guint32 processes = MIN(rules->max_processes, rules->max_cycles + 1);
    guint32 queue_size = 1U << g_bit_storage(processes - 1);
    CgGpuLayout layout = {
        .settings = {rules->core_size, rules->max_cycles, processes, queue_size,
                     limit_of(rules, rules->read_limit), limit_of(rules, rules->write_limit),
                     rules->pmars == CG_PMARS_0_9_2},
        .core_bytes = rules->core_size * sizeof(guint32),
        .queue_bytes = 2 * (gsize)queue_size,
    };
    gsize small_bytes = layout.core_bytes + layout.queue_bytes;
    layout.small = rules->core_size <= LARGEST_SMALL_CORE && small_bytes <= MOST_LOCAL_BYTES &&
                   CG_GPU_GROUP * small_bytes < device->local_memory;
    if (!layout.small) {
        layout.core_bytes *= 2;
        layout.queue_bytes *= 2;
    }
    layout.lanes = count_lanes(device, &layout);
    return layout;
}

/* STP changes no outcome where nothing can read what it has stored. */
gboolean cg_gpu_takes(const CgJob *job)
{
    for (guint w = 0; w < 2; w++)
        if (job->warriors[w]->length > job->rules->max_length ||
            cg_warrior_reads_pspace(job->warriors[w]))
            return FALSE;
    return job->kind == CG_JOB_CASES;
}

static void add_warrior(CgGpuInput *input, const CgGpuLayout *layout, const CgWarrior *warrior)
{
    guint first = input->code->len;
    Warrior entry = {first, warrior->length, warrior->start % layout->settings.core_size};
    g_array_append_val(input->warriors, entry);
    g_array_set_size(input->code, first + warrior->length);
    guint field_bits = layout->small ? 8 : 16;
    for (guint32 i = 0; i < warrior->length; i++) {
        const CgInstruction *cell = &warrior->code[i];
        guint64 kind = cell->opcode | cell->modifier << 5 | cell->a_mode << 8 | cell->b_mode << 11;
        guint64 bits = (kind << field_bits | cell->b) << field_bits | cell->a;
        if (layout->small)
            g_array_index(input->code, guint32, first + i) = (guint32)bits;
        else
            g_array_index(input->code, guint64, first + i) = bits;
    }
}

void cg_gpu_input_init(CgGpuInput *input, const CgGpuLayout *layout, const CgJob *jobs,
                       guint n_jobs)
{
    *input = (CgGpuInput){
        g_array_new(FALSE, FALSE, sizeof(Round)),
        g_array_sized_new(FALSE, FALSE, sizeof(Warrior), 2 * n_jobs),
        g_array_new(FALSE, FALSE, layout->small ? sizeof(guint32) : sizeof(guint64)),
    };
    g_array_set_size(input->rounds, (guint)cg_jobs_rounds(jobs, n_jobs));
    Round *round = (Round *)input->rounds->data;
    for (guint j = 0; j < n_jobs; j++) {
        const CgJob job = jobs[j];
        add_warrior(input, layout, job.warriors[0]);
        add_warrior(input, layout, job.warriors[1]);
        guint32 first_placement = 2 * job.rules->min_distance;
        for (guint32 i = 0; i < job.n_cases; i++)
            *round++ = (Round){j, first_placement + job.cases[i]};
    }
}

void cg_gpu_input_clear(CgGpuInput *input)
{
    g_array_unref(input->rounds);
    g_array_unref(input->warriors);
    g_array_unref(input->code);
}
