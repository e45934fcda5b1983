#include "replay/recording.h"

#define MIN_INTERVAL 4096
#define MAX_SNAPSHOTS 256

typedef struct {
    guint32 step;
    CgEdit change;
} Edit;

struct CgRecording {
    CgInstant *frontier;
    GArray *edits; /* Edit, in order */

    GPtrArray *snapshots; /* CgInstant, in order from step 0 */
    guint64 interval;     /* in steps */
    gsize budget;

    GArray *samples; /* each a guint32 for every warrior */
    guint32 stride;  /* in cycles */
};

static const CgInstant *last_snapshot(const CgRecording *recording)
{
    return recording->snapshots->pdata[recording->snapshots->len - 1];
}

gsize cg_recording_size(const CgRecording *recording)
{
    gsize size = 0;
    for (guint i = 0; i < recording->snapshots->len; i++)
        size += cg_instant_size(recording->snapshots->pdata[i]);
    return size;
}

static void take_snapshot(CgRecording *recording)
{
    GPtrArray *snapshots = recording->snapshots;
    g_ptr_array_add(snapshots, cg_instant_copy(recording->frontier));
    while (snapshots->len > 1 &&
           (snapshots->len > MAX_SNAPSHOTS || cg_recording_size(recording) > recording->budget)) {
        for (guint i = 1; i < snapshots->len; i++)
            g_ptr_array_remove_index(snapshots, i);
        recording->interval *= 2;
    }
}

static void take_sample(CgRecording *recording)
{
    GArray *samples = recording->samples;
    guint32 counts[CG_MAX_WARRIORS];
    for (guint i = 0; i < recording->frontier->n_warriors; i++)
        counts[i] = cg_stepper_process_count(recording->frontier->stepper, i);
    g_array_append_vals(samples, counts, 1);
    if (samples->len < CG_MAX_SAMPLES)
        return;
    gsize size = g_array_get_element_size(samples);
    for (gsize i = 1; i < CG_MAX_SAMPLES / 2; i++)
        memcpy(samples->data + i * size, samples->data + 2 * i * size, size);
    g_array_set_size(samples, CG_MAX_SAMPLES / 2);
    recording->stride *= 2;
}

CgRecording *cg_recording_new(const CgInstant *start, gsize budget)
{
    CgRecording *recording = g_new(CgRecording, 1);
    *recording = (CgRecording){
        .frontier = cg_instant_copy(start),
        .edits = g_array_new(FALSE, FALSE, sizeof(Edit)),
        .snapshots = g_ptr_array_new_with_free_func((GDestroyNotify)cg_instant_free),
        /* So copying the core costs less than playing from one snapshot to the next. */
        .interval = MAX(MIN_INTERVAL, start->core_size),
        .budget = budget,
        .samples = g_array_new(FALSE, FALSE, start->n_warriors * sizeof(guint32)),
        .stride = 1,
    };
    take_snapshot(recording);
    take_sample(recording);
    return recording;
}

void cg_recording_free(CgRecording *recording)
{
    if (!recording)
        return;
    cg_instant_free(recording->frontier);
    g_array_unref(recording->edits);
    g_ptr_array_unref(recording->snapshots);
    g_array_unref(recording->samples);
    g_free(recording);
}

static void make_due_edits(const CgRecording *recording, CgInstant *instant)
{
    while (instant->n_edits < recording->edits->len) {
        const Edit *edit = &g_array_index(recording->edits, Edit, instant->n_edits);
        if (edit->step > instant->step)
            return;
        cg_edit_apply(&edit->change, instant);
    }
}

void cg_recording_advance(const CgRecording *recording, CgInstant *instant)
{
    cg_instant_advance(instant);
    make_due_edits(recording, instant);
}

gboolean cg_recording_extend(CgRecording *recording, guint64 max_steps)
{
    CgInstant *frontier = recording->frontier;
    for (; max_steps > 0 && !cg_stepper_is_over(frontier->stepper); max_steps--) {
        cg_recording_advance(recording, frontier);
        if (cg_stepper_cycle(frontier->stepper) >= recording->samples->len * recording->stride)
            take_sample(recording);
        if (frontier->step - last_snapshot(recording)->step >= recording->interval)
            take_snapshot(recording);
    }
    return !cg_stepper_is_over(frontier->stepper);
}

const CgInstant *cg_recording_frontier(const CgRecording *recording)
{
    return recording->frontier;
}

static gboolean is_past(const CgInstant *instant, CgGoal goal)
{
    return instant->step > goal.step || instant->cycle > goal.cycle;
}

static gboolean has_reached(const CgInstant *instant, CgGoal goal)
{
    return instant->step >= goal.step || cg_stepper_cycle(instant->stepper) >= goal.cycle ||
           cg_stepper_is_over(instant->stepper);
}

static const CgInstant *latest_before(const CgRecording *recording, CgGoal goal)
{
    if (!is_past(recording->frontier, goal))
        return recording->frontier;
    guint i = recording->snapshots->len - 1;
    while (is_past(recording->snapshots->pdata[i], goal))
        i--;
    return recording->snapshots->pdata[i];
}

static void restore(const CgRecording *recording, CgInstant **instant, const CgInstant *snapshot)
{
    cg_instant_free(*instant);
    *instant = cg_instant_copy(snapshot);
    make_due_edits(recording, *instant);
}

gboolean cg_recording_seek(const CgRecording *recording, CgInstant **instant, CgGoal goal,
                           guint64 max_steps)
{
    const CgInstant *snapshot = latest_before(recording, goal);
    if (!*instant || is_past(*instant, goal) || snapshot->step > (*instant)->step)
        restore(recording, instant, snapshot);
    for (; max_steps > 0 && !has_reached(*instant, goal); max_steps--)
        cg_recording_advance(recording, *instant);
    return has_reached(*instant, goal);
}

guint32 cg_recording_snapshot_before(const CgRecording *recording, guint32 step)
{
    return latest_before(recording, CG_AT_STEP(MAX(step, 1) - 1))->step;
}

void cg_recording_edit(CgRecording *recording, CgInstant *instant, const CgEdit *edit)
{
    const Edit due = {instant->step, *edit};
    g_array_set_size(recording->edits, instant->n_edits);
    g_array_append_val(recording->edits, due);
    make_due_edits(recording, instant);

    while (last_snapshot(recording)->step > instant->step)
        g_ptr_array_remove_index(recording->snapshots, recording->snapshots->len - 1);
    restore(recording, &recording->frontier, last_snapshot(recording));
    guint32 cycle = cg_stepper_cycle(recording->frontier->stepper);
    g_array_set_size(recording->samples, cycle / recording->stride + 1);
}

guint cg_recording_n_samples(const CgRecording *recording)
{
    guint n = recording->samples->len;
    return n + (recording->frontier->cycle > (n - 1) * recording->stride);
}

guint32 cg_recording_sample_cycle(const CgRecording *recording, guint sample)
{
    return sample < recording->samples->len ? sample * recording->stride
                                            : recording->frontier->cycle;
}

guint32 cg_recording_sample_count(const CgRecording *recording, guint sample, guint warrior)
{
    if (sample == recording->samples->len)
        return cg_stepper_process_count(recording->frontier->stepper, warrior);
    return g_array_index(recording->samples, guint32,
                         sample * recording->frontier->n_warriors + warrior);
}
