#include "remote/fleet.h"

#include "base/error.h"
#include "remote/answer.h"
#include "remote/parallel.h"

#include <glib/gi18n.h>
#include <math.h>

/* Starting a shard takes a few hundredths of a second, and starting parallel a few tenths. The live
 * result moves once for each batch. */
#define SHARD_SECONDS 4.0
#define STARTUP_SECONDS 0.4
#define SHORTEST_SHARD_SECONDS 0.1
#define SHARDS_PER_WORKER 5

/* A batch that this machine plays in this time is done before the hosts could answer. */
#define NOT_WORTH_SENDING_SECONDS 0.4
#define NOT_WORTH_SENDING_SHARDS 0.1

/* Until the pace is known, all rounds are taken to be ties at this speed. */
#define CYCLES_PER_SECOND 1e8

#define FIRST_BATCH 64
#define BATCH_GROWTH 30
#define LARGEST_BATCH (1 << 26)
#define MAX_SHARDS 10000
#define MAX_FAILURES 3

typedef struct {
    CgVenue venue;
    CgFleetSettings settings;
    CgCrew *crew; /* while it is open */

    /* Rounds a second on one thread; 0 until known. */
    double pace_here;
    double pace_there;
} Fleet;

/* Takes @sentence. */
static void report(Fleet *fleet, char *sentence)
{
    if (fleet->settings.tell)
        fleet->settings.tell(sentence);
    char *earlier = fleet->venue.trouble;
    if (earlier && strstr(earlier, sentence)) {
        g_free(sentence);
        return;
    }
    fleet->venue.trouble = g_strconcat(earlier ? earlier : "", earlier ? "\n" : "", sentence, NULL);
    g_free(earlier);
    g_free(sentence);
}

static void report_dismissal(Fleet *fleet, const CgMember *member)
{
    /* Translators: a host, and the reason. */
    report(fleet, g_strdup_printf(_("Playing without %s: %s"), member->host->name, member->excuse));
}

static gboolean fail_for_lack_of_hosts(const CgCrew *crew, GError **error)
{
    g_autoptr(GString) text = g_string_new(_("No host answers."));
    for (guint i = 0; i < crew->n_members; i++)
        g_string_append_printf(text, "\n%s: %s", crew->members[i].host->name,
                               crew->members[i].excuse);
    return cg_fail(error, CG_ERROR_FAILED, "%s", text->str);
}

static gboolean open_fleet(CgVenue *venue, CgRunner *runner, GError **error)
{
    Fleet *fleet = (Fleet *)venue;
    if (cg_parallel_check(error))
        fleet->crew = cg_crew_new(fleet->settings.hosts, fleet->settings.program, error);
    if (!fleet->crew)
        return FALSE;
    cg_crew_call(fleet->crew, runner);
    venue->n_threads = cg_crew_thread_count(fleet->crew);
    if (venue->n_threads == 0 && !cg_runner_is_stopped(runner))
        return fail_for_lack_of_hosts(fleet->crew, error);
    for (guint i = 0; i < fleet->crew->n_members; i++)
        if (fleet->crew->members[i].excuse)
            report_dismissal(fleet, &fleet->crew->members[i]);
    return TRUE;
}

static void close_fleet(CgVenue *venue)
{
    g_clear_pointer(&((Fleet *)venue)->crew, cg_crew_free);
}

/* The rounds that one worker plays in a second. A short batch understates the hosts' pace, which
 * the next one corrects. */
static double worker_pace(const Fleet *fleet)
{
    double pace = fleet->pace_there > 0 ? fleet->pace_there : fleet->pace_here;
    return pace * fleet->venue.n_threads / MAX(cg_crew_worker_count(fleet->crew), 1);
}

static double shard_rounds(const Fleet *fleet)
{
    guint32 chosen = fleet->settings.shard_rounds;
    return chosen > 0 ? chosen : MAX(worker_pace(fleet) * SHARD_SECONDS, 1);
}

/* Where a verdict may come at any time, a batch is no longer than all before it. */
static guint64 batch_size(CgVenue *venue, guint64 asked)
{
    const Fleet *fleet = (Fleet *)venue;
    guint n_workers = cg_crew_worker_count(fleet->crew);
    double most = (double)asked * (venue->open_ended ? 1 : BATCH_GROWTH);
    if (n_workers == 0)
        most = MIN(most, fleet->pace_here * venue->n_threads * NOT_WORTH_SENDING_SECONDS);
    else if (fleet->pace_here > 0 || fleet->pace_there > 0)
        most = MIN(most, shard_rounds(fleet) * SHARDS_PER_WORKER * n_workers);
    return (guint64)CLAMP(most, FIRST_BATCH, LARGEST_BATCH);
}

static double seconds_since(gint64 start)
{
    return (double)MAX(g_get_monotonic_time() - start, 1) / G_TIME_SPAN_SECOND;
}

static gboolean play_here(Fleet *fleet, CgRunner *runner, const CgJob *jobs, guint n_jobs)
{
    gint64 start = g_get_monotonic_time();
    gboolean complete = cg_runner_play(runner, jobs, n_jobs);
    fleet->pace_here = (double)cg_jobs_rounds(jobs, n_jobs) / seconds_since(start) /
                       cg_runner_thread_count(runner);
    return complete;
}

static gboolean is_worth_sending(const Fleet *fleet, const CgRunner *runner, guint64 rounds)
{
    double least = fleet->pace_here * cg_runner_thread_count(runner) * NOT_WORTH_SENDING_SECONDS;
    if (fleet->settings.shard_rounds > 0)
        least = fleet->settings.shard_rounds * NOT_WORTH_SENDING_SHARDS;
    return cg_crew_worker_count(fleet->crew) > 0 && (double)rounds >= least;
}

/* Every worker gets as many, unless that would make them too short to be worth starting. */
static guint count_shards(const Fleet *fleet, guint64 rounds)
{
    double n_workers = cg_crew_worker_count(fleet->crew);
    double count = MAX(round((double)rounds / shard_rounds(fleet) / n_workers), 1) * n_workers;
    if (fleet->settings.shard_rounds == 0)
        count = MIN(count, (double)rounds / fleet->pace_here / SHORTEST_SHARD_SECONDS);
    return (guint)CLAMP(count, 1, MAX_SHARDS);
}

static void dismiss_all(Fleet *fleet, const GError *error)
{
    for (guint i = 0; i < fleet->crew->n_members; i++)
        if (!fleet->crew->members[i].excuse)
            cg_member_dismiss(&fleet->crew->members[i], g_strdup(error->message));
    report(fleet, g_strdup(error->message));
}

/* A member that has lost a shard stays if it still answers, unless it keeps losing them. */
static void review_members(Fleet *fleet, const CgRunner *runner)
{
    CgCrew *crew = fleet->crew;
    g_autoptr(GPtrArray) suspects = g_ptr_array_new();
    for (guint i = 0; i < crew->n_members; i++) {
        CgMember *member = &crew->members[i];
        if (member->excuse || member->failures == 0)
            continue;
        g_ptr_array_add(suspects, member);
        if (member->failures < MAX_FAILURES)
            continue;
        char *words = cg_crew_last_words(crew, i);
        cg_member_dismiss(member, words ? words : g_strdup(_("it gives no usable answers")));
    }
    cg_crew_call(crew, runner);
    for (guint i = 0; i < suspects->len; i++) {
        const CgMember *member = g_ptr_array_index(suspects, i);
        if (member->excuse)
            report_dismissal(fleet, member);
        else
            report(fleet, g_strdup_printf(_("A shard was lost on %s, and is played again."),
                                          member->host->name));
    }
}

/* Returns the jobs that are still to play. */
static GArray *send_once(Fleet *fleet, CgRunner *runner, const GArray *jobs)
{
    const CgJob *first = &g_array_index(jobs, CgJob, 0);
    guint64 rounds = cg_jobs_rounds(first, jobs->len);
    g_autoptr(GPtrArray) shards = cg_shards_deal(first, jobs->len, count_shards(fleet, rounds), 1);
    gint64 start = g_get_monotonic_time();
    g_autoptr(GError) error = NULL;
    gboolean ran = cg_parallel_play(fleet->crew, shards, runner, &error);

    GArray *left = g_array_new(FALSE, FALSE, sizeof(CgJob));
    for (guint i = 0; i < shards->len; i++) {
        const CgShard *shard = g_ptr_array_index(shards, i);
        if (!cg_shard_is_answered(shard))
            g_array_append_vals(left, shard->jobs->data, shard->jobs->len);
    }
    double seconds = seconds_since(start);
    double playing = MAX(seconds - STARTUP_SECONDS, seconds / 2);
    if (left->len == 0)
        fleet->pace_there = (double)rounds / playing / fleet->venue.n_threads;
    else if (!ran)
        dismiss_all(fleet, error);
    else if (!cg_runner_is_stopped(runner))
        review_members(fleet, runner);

    fleet->venue.n_threads = cg_crew_thread_count(fleet->crew);
    if (fleet->venue.n_threads == 0) {
        fleet->venue.n_threads = cg_runner_thread_count(runner);
        report(fleet, g_strdup(_("No host is left, so this machine plays the rest.")));
    }
    return left;
}

static gboolean play(CgVenue *venue, CgRunner *runner, const CgJob *jobs, guint n_jobs)
{
    Fleet *fleet = (Fleet *)venue;
    g_autoptr(GArray) left = g_array_new(FALSE, FALSE, sizeof(CgJob));
    g_array_append_vals(left, jobs, n_jobs);
    if (n_jobs > 0 && fleet->pace_here == 0)
        fleet->pace_here = CYCLES_PER_SECOND / jobs[0].rules->max_cycles;
    while (left->len > 0 && !cg_runner_is_stopped(runner)) {
        const CgJob *first = &g_array_index(left, CgJob, 0);
        if (!is_worth_sending(fleet, runner, cg_jobs_rounds(first, left->len)))
            return play_here(fleet, runner, first, left->len);
        g_autoptr(GArray) sent = left;
        left = send_once(fleet, runner, sent);
    }
    return !cg_runner_is_stopped(runner);
}

CgVenue *cg_fleet_new(const CgFleetSettings *settings)
{
    Fleet *fleet = g_new0(Fleet, 1);
    fleet->venue = (CgVenue){open_fleet, close_fleet, batch_size, play};
    fleet->settings = *settings;
    fleet->settings.program = g_strdup(settings->program);
    g_ptr_array_ref(settings->hosts);
    return &fleet->venue;
}

void cg_fleet_free(CgVenue *venue)
{
    Fleet *fleet = (Fleet *)venue;
    g_ptr_array_unref(fleet->settings.hosts);
    g_free((char *)fleet->settings.program);
    g_free(venue->trouble);
    g_free(fleet);
}
