/* The backend on a real OpenCL device, whose driver the test makes pose as a GPU and then fail.
 * A process opens its device once, so each case has a process of its own. */
#include "gpu/backend.h"
#include "gpu/shared-device.h"
#include "support/command.h"
#include "support/measuring.h"
#include "support/programs.h"
#include "support/support.h"

#define N_CASES 1522 /* all of the tiny hill */

typedef enum {
    FAULT_NONE,
    FAULT_BUILD,
    FAULT_WRONG_OUTCOMES,
    FAULT_ERROR,
    FAULT_PLAYS_NOTHING,
} Fault;

static CgOpenCl real;
static _Atomic Fault fault;
static atomic_uint n_launches;
static _Atomic guint64 rounds_read;

static gint32 pose_as_gpu(CgClHandle device, guint32 what, gsize room, void *value, gsize *size)
{
    if (what != CG_CL_DEVICE_TYPE)
        return real.GetDeviceInfo(device, what, room, value, size);
    *(guint64 *)value = CG_CL_TYPE_GPU;
    return 0;
}

static gint32 build(CgClHandle program, guint32 n_devices, const CgClHandle *devices,
                    const char *options, void *notify, void *data)
{
    return fault == FAULT_BUILD
               ? -11
               : real.BuildProgram(program, n_devices, devices, options, notify, data);
}

static gint32 launch(CgClHandle queue, CgClHandle kernel, guint32 dimensions, const gsize *offsets,
                     const gsize *items, const gsize *group, guint32 n_events,
                     const CgClHandle *events, CgClHandle *event)
{
    n_launches++;
    if (fault == FAULT_ERROR || fault == FAULT_PLAYS_NOTHING)
        return fault == FAULT_ERROR ? -5 : 0;
    return real.EnqueueNDRangeKernel(queue, kernel, dimensions, offsets, items, group, n_events,
                                     events, event);
}

/* The counts are two words; anything else that is read are outcomes. */
static gint32 read_buffer(CgClHandle queue, CgClHandle buffer, guint32 blocking, gsize offset,
                          gsize size, void *data, guint32 n_events, const CgClHandle *events,
                          CgClHandle *event)
{
    gint32 status = real.EnqueueReadBuffer(queue, buffer, blocking, offset, size, data, n_events,
                                           events, event);
    if (size == 2 * sizeof(guint32))
        return status;
    rounds_read += size;
    for (guint8 *outcome = data; fault == FAULT_WRONG_OUTCOMES && size-- > 0; outcome++)
        *outcome = *outcome % CG_OUTCOME_WIN + 1;
    return status;
}

typedef struct {
    CgDispatcher *dispatcher;
    CgRules rules;
    CgCase cases[N_CASES];
    guint8 expected[N_CASES];
    guint8 outcomes[N_CASES];
    CgJob job;
} Fixture;

typedef struct {
    void (*test)(Fixture *fixture, Fault fault);
    Fault fault;
    const char *cause;
} Case;

static gboolean has_device(void)
{
    guint32 n_platforms = 0;
    if (cg_opencl() && cg_opencl()->GetPlatformIDs(0, NULL, &n_platforms) == 0 && n_platforms > 0)
        return TRUE;
    g_test_skip("needs an OpenCL device, such as that of pocl-opencl-icd");
    return FALSE;
}

static void play_case(const Case *it)
{
    real = *cg_opencl();
    cg_opencl()->GetDeviceInfo = pose_as_gpu;
    cg_opencl()->BuildProgram = build;
    cg_opencl()->EnqueueNDRangeKernel = launch;
    cg_opencl()->EnqueueReadBuffer = read_buffer;

    Fixture fixture = {cg_dispatcher_new(1), *cg_test_rules("tiny")};
    fixture.rules.max_cycles = 1000;
    for (CgCase c = 0; c < N_CASES; c++)
        fixture.cases[c] = c;
    g_autoptr(CgWarrior) stone = assemble(CG_TEST_STONE(76), &fixture.rules);
    g_autoptr(CgWarrior) clear = assemble(CG_TEST_CLEAR, &fixture.rules);
    fixture.job = (CgJob){CG_JOB_CASES,  &fixture.rules, {stone, clear},
                          fixture.cases, N_CASES,        fixture.expected};
    g_autoptr(CgDispatcher) alone = cg_dispatcher_new(1);
    g_assert_true(cg_dispatcher_play(alone, &fixture.job, 1));
    fixture.job.outcomes = fixture.outcomes;

    it->test(&fixture, it->fault);
    cg_dispatcher_free(fixture.dispatcher);
    g_autofree char *message = cg_gpu_take_message();
    g_assert_true(it->cause ? message && strstr(message, it->cause) : !message);
    g_assert_null(cg_gpu_take_message());
    g_autoptr(GArray) entries = cg_list_devices(CG_DEVICE_AUTO);
    g_assert_cmpint(g_array_index(entries, CgDeviceEntry, 1).used, ==, it->cause == NULL);
}

static void run_case(gconstpointer it)
{
    if (!has_device())
        return;
    if (g_test_subprocess()) {
        play_case(it);
        return;
    }
    g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
    g_test_trap_assert_passed();
}

/* Returns how many of the rounds the device gave. */
static guint64 assert_right_outcomes(Fixture *fixture)
{
    guint64 read_before = rounds_read;
    guint64 played_before = cg_dispatcher_rounds_played(fixture->dispatcher);
    memset(fixture->outcomes, CG_OUTCOME_UNPLAYED, N_CASES);
    g_assert_true(cg_dispatcher_play(fixture->dispatcher, &fixture->job, 1));
    g_assert_cmpmem(fixture->outcomes, N_CASES, fixture->expected, N_CASES);
    g_assert_cmpuint(cg_dispatcher_rounds_played(fixture->dispatcher) - played_before, ==, N_CASES);
    return rounds_read - read_before;
}

static void test_fails_at_first(Fixture *fixture, Fault injected)
{
    fault = injected;
    g_assert_true(cg_gpu_attach(fixture->dispatcher, CG_DEVICE_GPU, NULL));
    g_assert_cmpuint(assert_right_outcomes(fixture), ==, 0);
}

static void test_fails_later(Fixture *fixture, Fault injected)
{
    g_assert_true(cg_gpu_attach(fixture->dispatcher, CG_DEVICE_GPU, NULL));
    g_assert_cmpuint(assert_right_outcomes(fixture), ==, N_CASES);
    fault = injected;
    assert_right_outcomes(fixture);
    guint launches = n_launches;
    assert_right_outcomes(fixture);
    g_assert_cmpuint(n_launches, ==, launches);
}

/* The job repeats until it is long enough for the device to be opened, and to be given a part. */
static void test_joins_a_large_job(Fixture *fixture, Fault unused)
{
    g_assert_true(cg_gpu_attach(fixture->dispatcher, CG_DEVICE_AUTO, NULL));
    CgJob few = cg_job_part(&fixture->job, 0, 2);
    g_assert_true(cg_dispatcher_play(fixture->dispatcher, &few, 1));
    g_assert_false(cg_shared_device_was_tried());

    CgJob jobs[40];
    g_autofree guint8 *outcomes = g_malloc(G_N_ELEMENTS(jobs) * N_CASES);
    for (guint64 given = 0; given == 0 || given == G_N_ELEMENTS(jobs) * N_CASES;) {
        gboolean was_open = cg_shared_device_peek() != NULL;
        g_assert_false(cg_shared_device_is_dropped());
        memset(outcomes, CG_OUTCOME_UNPLAYED, G_N_ELEMENTS(jobs) * N_CASES);
        for (gsize i = 0; i < G_N_ELEMENTS(jobs); i++) {
            jobs[i] = fixture->job;
            jobs[i].outcomes = outcomes + i * N_CASES;
        }
        guint64 before = rounds_read;
        g_assert_true(cg_dispatcher_play(fixture->dispatcher, jobs, G_N_ELEMENTS(jobs)));
        given = was_open ? rounds_read - before : 0;
        for (guint i = 0; i < G_N_ELEMENTS(jobs); i++)
            g_assert_cmpmem(jobs[i].outcomes, N_CASES, fixture->expected, N_CASES);
    }

    guint launches = n_launches;
    g_assert_true(cg_dispatcher_play(fixture->dispatcher, &few, 1));
    g_assert_cmpuint(n_launches, ==, launches);
}

static void test_leaves_the_rest_to_the_threads(Fixture *fixture, Fault unused)
{
    g_assert_true(cg_gpu_attach(fixture->dispatcher, CG_DEVICE_GPU, NULL));
    guint launches = n_launches;
    g_autoptr(CgWarrior) reader = assemble("ldp 0, 1\njmp -1", &fixture->rules);
    CgRules huge = fixture->rules;
    huge.core_size = 65537;
    CgJob jobs[3];
    for (guint i = 0; i < G_N_ELEMENTS(jobs); i++)
        jobs[i] = cg_job_part(&fixture->job, 4 * i, 4);
    jobs[0].kind = CG_JOB_MATCH;
    jobs[1].warriors[1] = reader;
    jobs[2].rules = &huge;
    g_assert_true(cg_dispatcher_play(fixture->dispatcher, jobs, G_N_ELEMENTS(jobs)));
    g_assert_null(memchr(fixture->outcomes, CG_OUTCOME_UNPLAYED, 4 * G_N_ELEMENTS(jobs)));
    g_assert_cmpuint(n_launches, ==, launches);
}

static gpointer stop_after_launches(gpointer dispatcher)
{
    for (guint first = n_launches; n_launches < first + 3;)
        g_usleep(G_TIME_SPAN_MILLISECOND);
    cg_dispatcher_stop(dispatcher);
    return NULL;
}

/* These rounds would take twelve thousand launches. */
static void test_stops_within_a_round(Fixture *fixture, Fault unused)
{
    g_assert_true(cg_gpu_attach(fixture->dispatcher, CG_DEVICE_GPU, NULL));
    g_autoptr(CgWarrior) duck = assemble(CG_TEST_DUCK, &fixture->rules);
    fixture->rules.max_cycles = CG_MAX_CYCLES;
    CgJob job = cg_job_part(&fixture->job, 0, 32);
    job.warriors[0] = job.warriors[1] = duck;
    GThread *stopper = g_thread_new("stopper", stop_after_launches, fixture->dispatcher);
    g_assert_false(cg_dispatcher_play(fixture->dispatcher, &job, 1));
    g_thread_join(stopper);
    g_assert_cmpint(fixture->outcomes[0], ==, CG_OUTCOME_UNPLAYED);
}

static void write_warriors(void)
{
    g_free(cg_test_write_file("stone.red", CG_TEST_STONE(76)));
    g_free(cg_test_write_file("clear.red", CG_TEST_CLEAR));
}

#define SCORE "coregauge-cli score stone.red --vs clear.red --hill tiny --seed 1 --no-cache --json"

static void test_command_line(void)
{
    if (!has_device())
        return;
    write_warriors();
    g_autofree char *on_threads = cg_test_shell(SCORE " --device cpu", 0, NULL);
    g_autofree char *on_device = cg_test_shell("COREGAUGE_ENGINE=opencl " SCORE, 0, NULL);
    cg_test_same_output(on_device, on_threads);
    g_autofree char *text =
        cg_test_shell("COREGAUGE_ENGINE=opencl coregauge-cli devices --json", 0, NULL);
    g_autoptr(json_t) listed = cg_test_json(text);
    const json_t *device = json_array_get(json_object_get(listed, "devices"), 1);
    g_assert_true(json_is_true(json_object_get(device, "used")));
}

static void test_without_drivers(void)
{
    write_warriors();
#define NO_DRIVERS "export OCL_ICD_VENDORS=$PWD/none; "
    g_free(cg_test_shell(NO_DRIVERS SCORE, 0, NULL));
    g_free(cg_test_shell(NO_DRIVERS SCORE " --device gpu", 1, "There is no GPU"));
    g_free(cg_test_shell(NO_DRIVERS SCORE " --device fast", 2, "not “fast”"));
    g_free(cg_test_shell(NO_DRIVERS
                         "COREGAUGE_ENGINE=opencl coregauge-cli battle stone.red clear.red",
                         1, "needs an OpenCL device"));
    g_autofree char *listed = cg_test_shell(NO_DRIVERS "coregauge-cli devices --csv", 0, NULL);
    g_assert_true(
        g_regex_match_simple("^name,type,used\\R.*Processor.*,cpu,true\\R$", listed, 0, 0));
}

int main(int argc, char **argv)
{
    static const struct {
        const char *path;
        Case it;
    } cases[] = {
        {"/backend/cannot-build", {test_fails_at_first, FAULT_BUILD, "cannot build"}},
        {"/backend/wrong-at-first", {test_fails_at_first, FAULT_WRONG_OUTCOMES, "differ"}},
        {"/backend/wrong-later", {test_fails_later, FAULT_WRONG_OUTCOMES, "differ"}},
        {"/backend/error-later", {test_fails_later, FAULT_ERROR, "error -5"}},
        {"/backend/idle-later", {test_fails_later, FAULT_PLAYS_NOTHING, "loses count"}},
        {"/backend/joins-a-large-job", {test_joins_a_large_job}},
        {"/backend/leaves-the-rest-to-the-threads", {test_leaves_the_rest_to_the_threads}},
        {"/backend/stops-within-a-round", {test_stops_within_a_round}},
    };
    cg_test_init(&argc, &argv);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        g_test_add_data_func(cases[i].path, &cases[i].it, run_case);
    g_test_add_func("/backend/command-line", test_command_line);
    g_test_add_func("/backend/without-drivers", test_without_drivers);
    return g_test_run();
}
