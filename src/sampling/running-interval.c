#include "sampling/running-interval.h"

/* The sweeps that are shuffled at once, for rereading. */
#define STRETCH 256

/* The sequence for a part of the field: one opponent, or those of some classes. */
typedef struct {
    CgSequence sequence;
    gint32 sums[];
} Part;

static CgSequence new_sequence(const CgRunningInterval *running, guint n_opponents, guint n_matched)
{
    const CgSchedule *schedule = running->sample->schedule;
    return (CgSequence){schedule->n_cases, n_opponents - n_matched, running->baseline != NULL,
                        schedule->sequence, n_matched > 0};
}

CgRunningInterval *cg_running_interval_new(const CgSample *sample, const CgSample *baseline)
{
    CgRunningInterval *running = g_new0(CgRunningInterval, 1);
    running->sample = sample;
    running->baseline = baseline;
    running->n_opponents = sample->schedule->opponents->len;
    running->tallies = g_new0(CgTally, running->n_opponents);
    running->sequence = new_sequence(running, running->n_opponents, sample->n_matched);
    running->values = g_new(gint8, running->sequence.n_opponents);
    running->sums = g_new0(gint32, running->sequence.n_opponents);
    running->opponents = g_ptr_array_new_with_free_func(g_free);
    running->classes = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    running->matches = g_new0(CgMoments, sample->n_matched);
    return running;
}

void cg_running_interval_free(CgRunningInterval *running)
{
    g_free(running->tallies);
    g_free(running->values);
    g_free(running->sums);
    g_ptr_array_unref(running->opponents);
    g_hash_table_unref(running->classes);
    g_free(running->matches);
    g_free(running);
}

/* The points of one round, or their difference. */
static inline int value_of(const CgRunningInterval *running, guint k, guint32 round, CgCase c)
{
    int value = cg_outcome_points(cg_sample_outcome(running->sample, k, round, c));
    if (running->baseline)
        value -= cg_outcome_points(cg_sample_outcome(running->baseline, k, round, c));
    return value;
}

static void read_cases(CgRunningInterval *running)
{
    const CgSchedule *schedule = running->sample->schedule;
    guint32 round = running->of_tables.units++;
    gint64 sum = 0;
    for (guint k = 0, n = 0; k < running->n_opponents; k++) {
        if (cg_sample_is_matched(running->sample, k))
            continue;
        CgCase c = cg_schedule_case(schedule, k, round);
        int value = value_of(running, k, round, c);
        cg_tally_add(&running->tallies[k], cg_case_starter(c), value);
        running->of_tables.blocks[cg_block_of(schedule, k, round)] += value;
        sum += value;
        running->values[n++] = (gint8)value;
    }
    running->of_tables.halves[round % 2] += sum;
    cg_sequence_add(&running->sequence, running->values, running->sums);
}

static void read_matches(CgRunningInterval *running)
{
    const CgSample *sample = running->sample;
    guint32 length = sample->schedule->matches.rounds;
    guint32 match = running->of_matches.units++;
    gint64 sum = 0;
    for (guint k = 0; k < running->n_opponents; k++) {
        if (!cg_sample_is_matched(sample, k))
            continue;
        int points = 0;
        for (guint32 round = match * length; round < (match + 1) * length; round++) {
            CgCase c = cg_schedule_match_case(sample->schedule, k, round);
            int value = value_of(running, k, round, c);
            cg_tally_add(&running->tallies[k], cg_case_starter(c), value);
            points += value;
        }
        cg_moments_add(&running->matches[sample->slots[k]], 100.0 * points / length);
        running->of_matches.blocks[cg_block_of(sample->schedule, k, match)] += points;
        sum += points;
    }
    running->of_matches.halves[match % 2] += sum;
    cg_moments_add(&running->pooled, 100 * (double)sum / length / sample->n_matched);
}

static gboolean has_cases_left(const CgRunningInterval *running)
{
    return running->sequence.n_opponents > 0 &&
           running->sequence.sweeps < running->sequence.n_cases;
}

gboolean cg_running_interval_read(CgRunningInterval *running)
{
    if (running->sweeps >= running->sample->sweeps ||
        (running->baseline && running->sweeps >= running->baseline->sweeps))
        return FALSE;
    running->sweeps++;
    while (running->of_matches.units < cg_sample_matches_at(running->sample, running->sweeps))
        read_matches(running);
    if (has_cases_left(running))
        read_cases(running);
    return TRUE;
}

void cg_running_interval_read_to(CgRunningInterval *running, guint32 sweeps)
{
    while (running->sweeps < sweeps && cg_running_interval_read(running))
        continue;
}

void cg_running_intervals_catch_up(CgRunningInterval *const *intervals, guint n)
{
    for (;;) {
        guint32 first = G_MAXUINT32;
        for (guint i = 0; i < n; i++)
            if (intervals[i]->sweeps <
                MIN(intervals[i]->sample->sweeps, intervals[i]->baseline->sweeps))
                first = MIN(first, intervals[i]->sweeps);
        if (first == G_MAXUINT32)
            return;
        const CgSchedule *schedule = intervals[0]->sample->schedule;
        for (guint k = 0; k < schedule->opponents->len && first < schedule->n_cases; k++)
            cg_shuffle_stretch(schedule->shuffles[k], first,
                               MIN(first + STRETCH, schedule->n_cases));
        for (guint i = 0; i < n; i++)
            cg_running_interval_read_to(intervals[i], first + STRETCH);
    }
}

static CgInterval clip(const CgRunningInterval *running, CgInterval interval)
{
    return cg_interval_clip(interval, running->baseline ? -300 : 0, 300);
}

/* The mean over the field of a figure for its tables and one for its @share of matches. */
static double weigh(double tables, double matches, double share)
{
    return (1 - share) * tables + share * matches;
}

double cg_running_interval_estimate(const CgRunningInterval *running)
{
    return weigh(cg_sequence_estimate(&running->sequence), running->pooled.mean,
                 (double)running->sample->n_matched / running->n_opponents);
}

CgInterval cg_join_intervals(CgInterval tables, guint n_tables, const CgMoments *strata,
                             guint n_matched, gboolean of_difference)
{
    if (n_matched == 0)
        return tables;
    double risk = n_tables > 0 ? CG_RISK / 2 : CG_RISK;
    CgInterval matches = cg_interval_clip(cg_stratified_interval(strata, n_matched, risk),
                                          of_difference ? -300 : 0, 300);
    double share = (double)n_matched / (n_tables + n_matched);
    return (CgInterval){weigh(tables.estimate, matches.estimate, share),
                        weigh(tables.low, matches.low, share),
                        weigh(tables.high, matches.high, share)};
}

CgInterval cg_running_interval_overall(const CgRunningInterval *running)
{
    if (running->sample->schedule->matches.as_sweeps)
        return clip(running, cg_moments_interval(&running->pooled));
    return cg_join_intervals(cg_sequence_interval(&running->sequence),
                             running->sequence.n_opponents, running->matches,
                             running->sample->n_matched, running->baseline != NULL);
}

/* Brings @part up to date for its @members, which have tables. */
static CgInterval read_part(const CgRunningInterval *running, Part *part, const guint *members)
{
    guint n = part->sequence.n_opponents;
    if (n == 0 || !has_cases_left(running)) {
        double sum = 0;
        for (guint i = 0; i < n; i++)
            sum += cg_tally_mean(&running->tallies[members[i]]);
        double exact = sum / MAX(n, 1);
        return (CgInterval){exact, exact, exact};
    }
    g_autofree gint8 *values = g_new(gint8, n);
    for (guint32 round = part->sequence.sweeps; round < running->sequence.sweeps; round++) {
        for (guint i = 0; i < n; i++) {
            CgCase c = cg_schedule_case(running->sample->schedule, members[i], round);
            values[i] = (gint8)value_of(running, members[i], round, c);
        }
        cg_sequence_add(&part->sequence, values, part->sums);
    }
    return cg_sequence_interval(&part->sequence);
}

/* The interval against @n @members, which it overwrites. *@part starts as NULL. */
static CgInterval interval_against(const CgRunningInterval *running, guint *members, guint n,
                                   Part **part)
{
    const CgSample *sample = running->sample;
    g_autofree CgMoments *strata = g_new(CgMoments, MIN(n, sample->n_matched));
    guint n_tables = 0;
    guint n_matched = 0;
    for (guint i = 0; i < n; i++) {
        if (cg_sample_is_matched(sample, members[i]))
            strata[n_matched++] = running->matches[sample->slots[members[i]]];
        else
            members[n_tables++] = members[i];
    }
    if (!*part) {
        *part = g_malloc0(sizeof(Part) + n_tables * sizeof(gint32));
        (*part)->sequence = new_sequence(running, n, n_matched);
    }
    return cg_join_intervals(read_part(running, *part, members), n_tables, strata, n_matched,
                             running->baseline != NULL);
}

CgInterval cg_running_interval_opponent(const CgRunningInterval *running, guint opponent)
{
    g_ptr_array_set_size(running->opponents, (int)running->n_opponents);
    return interval_against(running, (guint[]){opponent}, 1,
                            (Part **)&running->opponents->pdata[opponent]);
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
    Part *known = g_hash_table_lookup(running->classes, GUINT_TO_POINTER(classes));
    Part *part = known;
    CgInterval interval = interval_against(running, members, n, &part);
    if (!known)
        g_hash_table_insert(running->classes, GUINT_TO_POINTER(classes), part);
    return interval;
}

gboolean cg_running_interval_is_exact(const CgRunningInterval *running)
{
    return running->sample->n_matched == 0 && !has_cases_left(running);
}

gboolean cg_running_interval_is_complete(const CgRunningInterval *running)
{
    return !has_cases_left(running) &&
           running->of_matches.units == cg_sample_matches_at(running->sample, G_MAXUINT32);
}

guint64 cg_running_interval_rounds(const CgRunningInterval *running)
{
    return cg_sample_rounds_at(running->sample, running->sweeps);
}
