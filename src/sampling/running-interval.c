#include "sampling/running-interval.h"

/* The interval against a part of the field: one opponent, or those of some classes. */
typedef struct {
    CgSequence sequence;
    CgMoments matches;
    gint32 sums[]; /* the sequence's */
} Part;

static CgSequence new_sequence(const CgRunningInterval *running, guint n_opponents)
{
    const CgSchedule *schedule = running->sample->schedule;
    return (CgSequence){schedule->n_cases, n_opponents, running->baseline != NULL,
                        schedule->sequence};
}

CgRunningInterval *cg_running_interval_new(const CgSample *sample, const CgSample *baseline)
{
    CgRunningInterval *running = g_new0(CgRunningInterval, 1);
    running->sample = sample;
    running->baseline = baseline;
    running->n_opponents = sample->schedule->opponents->len;
    running->tallies = g_new0(CgTally, running->n_opponents);
    running->sequence = new_sequence(running, running->n_opponents);
    running->values = g_new(gint8, running->n_opponents);
    running->sums = g_new0(gint32, running->n_opponents);
    running->opponents = g_ptr_array_new_with_free_func(g_free);
    running->classes = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    return running;
}

void cg_running_interval_free(CgRunningInterval *running)
{
    g_free(running->tallies);
    g_free(running->values);
    g_free(running->sums);
    g_ptr_array_unref(running->opponents);
    g_hash_table_unref(running->classes);
    g_free(running);
}

/* The points of one sweep against one opponent, or their difference. @tally may be NULL. */
static int value_of(const CgRunningInterval *running, guint k, guint32 sweep, CgTally *tally)
{
    const CgSchedule *schedule = running->sample->schedule;
    int sum = 0;
    for (guint32 i = 0; i < schedule->sweep_rounds; i++) {
        guint32 round = sweep * schedule->sweep_rounds + i;
        CgCase c = cg_schedule_case(schedule, k, round);
        int value = cg_outcome_points(cg_sample_outcome(running->sample, k, round, c));
        if (running->baseline)
            value -= cg_outcome_points(cg_sample_outcome(running->baseline, k, round, c));
        if (tally)
            cg_tally_add(tally, cg_case_starter(c), value);
        sum += value;
    }
    return sum;
}

gboolean cg_running_interval_read(CgRunningInterval *running)
{
    if (running->sweeps >= running->sample->sweeps ||
        (running->baseline && running->sweeps >= running->baseline->sweeps))
        return FALSE;
    double sum = 0;
    for (guint k = 0; k < running->n_opponents; k++) {
        int value = value_of(running, k, running->sweeps, &running->tallies[k]);
        running->values[k] = (gint8)value;
        sum += value;
    }
    double score =
        100 * sum / ((double)running->n_opponents * running->sample->schedule->sweep_rounds);
    if (running->sample->matches)
        cg_moments_add(&running->matches, score);
    else
        cg_sequence_add(&running->sequence, running->values, running->sums);
    cg_blocks_add(&running->blocks, score);
    running->sweeps++;
    return TRUE;
}

void cg_running_interval_read_to(CgRunningInterval *running, guint32 sweeps)
{
    while (running->sweeps < sweeps && cg_running_interval_read(running))
        continue;
}

static CgInterval of_matches(const CgRunningInterval *running, const CgMoments *matches)
{
    return cg_interval_clip(cg_moments_interval(matches), running->baseline ? -300 : 0, 300);
}

double cg_running_interval_estimate(const CgRunningInterval *running)
{
    return running->sample->matches ? running->matches.mean
                                    : cg_sequence_estimate(&running->sequence);
}

CgInterval cg_running_interval_overall(const CgRunningInterval *running)
{
    return running->sample->matches ? of_matches(running, &running->matches)
                                    : cg_sequence_interval(&running->sequence);
}

static Part *part_new(const CgRunningInterval *running, guint n_members)
{
    Part *part = g_malloc0(sizeof *part + n_members * sizeof *part->sums);
    part->sequence = new_sequence(running, n_members);
    return part;
}

static CgInterval read_part(const CgRunningInterval *running, Part *part, const guint *members)
{
    guint n = part->sequence.n_opponents;
    if (cg_running_interval_is_exact(running)) {
        double sum = 0;
        for (guint i = 0; i < n; i++)
            sum += cg_tally_mean(&running->tallies[members[i]]);
        return (CgInterval){sum / n, sum / n, sum / n};
    }
    if (running->sample->matches) {
        while (part->matches.count < running->sweeps) {
            double sum = 0;
            for (guint i = 0; i < n; i++)
                sum += value_of(running, members[i], (guint32)part->matches.count, NULL);
            cg_moments_add(&part->matches,
                           100 * sum / ((double)n * running->sample->schedule->sweep_rounds));
        }
        return of_matches(running, &part->matches);
    }
    g_autofree gint8 *values = g_new(gint8, n);
    while (part->sequence.sweeps < running->sweeps) {
        for (guint i = 0; i < n; i++)
            values[i] = (gint8)value_of(running, members[i], part->sequence.sweeps, NULL);
        cg_sequence_add(&part->sequence, values, part->sums);
    }
    return cg_sequence_interval(&part->sequence);
}

CgInterval cg_running_interval_opponent(const CgRunningInterval *running, guint opponent)
{
    while (running->opponents->len <= opponent)
        g_ptr_array_add(running->opponents, part_new(running, 1));
    return read_part(running, g_ptr_array_index(running->opponents, opponent), &opponent);
}

CgInterval cg_running_interval_classes(const CgRunningInterval *running, CgClassSet classes)
{
    g_autofree guint *members = g_new(guint, running->n_opponents);
    guint n = 0;
    for (guint k = 0; k < running->n_opponents; k++) {
        const CgNamedWarrior *opponent = g_ptr_array_index(running->sample->schedule->opponents, k);
        if (classes & (1U << opponent->behaviour))
            members[n++] = k;
    }
    if (!g_hash_table_contains(running->classes, GUINT_TO_POINTER(classes)))
        g_hash_table_insert(running->classes, GUINT_TO_POINTER(classes), part_new(running, n));
    return read_part(running, g_hash_table_lookup(running->classes, GUINT_TO_POINTER(classes)),
                     members);
}

gboolean cg_running_interval_is_exact(const CgRunningInterval *running)
{
    return !running->sample->matches && running->sweeps == running->sample->schedule->n_cases;
}

guint64 cg_running_interval_rounds(const CgRunningInterval *running)
{
    return (guint64)running->sweeps * running->n_opponents *
           running->sample->schedule->sweep_rounds;
}
