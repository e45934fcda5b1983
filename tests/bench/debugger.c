/* How long a jump along a round takes, and a frame of the running big core in the real window.
 * Run it under tests/app/with-display. It judges nothing: docs/performance.md has the targets. */
#include "app/battle/battle-view.h"
#include "app/battle/playback.h"
#include "app/battle/timeline.h"
#include "app/harness.h"

#include <time.h>

#define N_JUMPS 500
#define N_FRAMES 300
#define DEFAULT_SPEED 9

/* A paper that fills its process queue, and outlives a twin until time is up. */
#define PAPER(hill)                                                                                \
    ";redcode-" hill "\nspl 1\nspl 1\nspl 1\nsilk spl @0, 2365\nmov }silk, >silk\n"                \
    "hop spl @0, 1777\nmov }hop, >hop\nmov {hop, <leap\nleap jmp @0, 3191\n"

/* In milliseconds. Other work on the machine stretches the first, and hardly the second. */
typedef struct {
    double wall;
    double cpu; /* of the main thread */
} Time;

typedef struct {
    GArray *work;      /* Time, from the start of a frame until it is painted */
    GArray *intervals; /* from start to start */
    Time began;
} Frames;

static Time now(void)
{
    struct timespec cpu;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &cpu);
    return (Time){g_get_monotonic_time() / 1e3, cpu.tv_sec * 1e3 + cpu.tv_nsec / 1e6};
}

static GArray *new_times(void)
{
    return g_array_new(FALSE, FALSE, sizeof(Time));
}

static void note_time(GArray *times, Time since)
{
    Time end = now(), taken = {end.wall - since.wall, end.cpu - since.cpu};
    g_array_append_val(times, taken);
}

static int compare_numbers(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_spread(const GArray *times, gsize offset)
{
    guint n = times->len;
    g_autofree double *sorted = g_new(double, n);
    for (guint i = 0; i < n; i++)
        sorted[i] = G_STRUCT_MEMBER(double, &g_array_index(times, Time, i), offset);
    qsort(sorted, n, sizeof *sorted, compare_numbers);
    g_print("  %6.1f %6.1f %6.1f", sorted[n / 2], sorted[n * 95 / 100], sorted[n - 1]);
}

/* Takes @times. */
static void report(const char *what, GArray *times)
{
    g_print("%-46s %4u", what, times->len);
    print_spread(times, offsetof(Time, wall));
    print_spread(times, offsetof(Time, cpu));
    g_print("\n");
    g_array_unref(times);
}

static CgReplay *new_standard_round(void)
{
    const CgRules *rules = cg_test_rules("94");
    g_autoptr(CgAssembly) paper = cg_assemble(PAPER("94"), rules);
    return cg_replay_new(rules, (CgWarrior *[]){paper->warrior, paper->warrior}, 2,
                         (const guint32[]){0, 4000}, 0);
}

static void measure_seeking(GRand *rand)
{
    GArray *cold = new_times(), *recording = new_times(), *warm = new_times();
    for (int i = 0; i < 20; i++) {
        g_autoptr(CgReplay) replay = new_standard_round();
        Time began = now();
        cg_replay_seek(replay, CG_AT_END, G_MAXUINT64);
        note_time(cold, began);
        g_assert_cmpuint(cg_replay_cycle(replay), ==, cg_replay_rules(replay)->max_cycles);

        began = now();
        cg_replay_look_ahead(replay, G_MAXUINT64);
        note_time(recording, began);
        for (int j = 0; j < N_JUMPS / 20; j++) {
            guint32 cycle = g_rand_int_range(rand, 0, (int)cg_replay_rules(replay)->max_cycles);
            began = now();
            cg_replay_seek(replay, CG_AT_CYCLE(cycle), G_MAXUINT64);
            note_time(warm, began);
        }
    }
    report("94: record the whole round", recording);
    report("94: jump to the end, nothing recorded", cold);
    report("94: jump to a random cycle", warm);
}

static void begin_frame(GdkFrameClock *clock, Frames *frames)
{
    if (frames->began.wall > 0)
        note_time(frames->intervals, frames->began);
    frames->began = now();
}

static void end_frame(GdkFrameClock *clock, Frames *frames)
{
    note_time(frames->work, frames->began);
}

static GdkFrameClock *watch_frames(GtkWidget *view, Frames *frames)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(view);
    *frames = (Frames){new_times(), new_times()};
    g_signal_connect(clock, "before-paint", G_CALLBACK(begin_frame), frames);
    g_signal_connect(clock, "after-paint", G_CALLBACK(end_frame), frames);
    return clock;
}

static void wait_for_frames(const Frames *frames, guint count)
{
    while (frames->work->len < count)
        g_main_context_iteration(NULL, TRUE);
}

/* Leaves the round recorded, and paused at its start. */
static GtkWidget *open_round(CgWindow *window, const char *hill, const char *source)
{
    GtkWidget *view = cg_test_find_type(window, CG_TYPE_BATTLE_VIEW);
    const CgRules *rules = cg_test_rules(hill);
    const CgSource paper = {.file = (char *)hill, .text = (char *)source};
    gtk_widget_activate_action(view, "win.view", "s", "battle");
    cg_battle_view_show_round(CG_BATTLE_VIEW(view), rules, &paper, &paper,
                              cg_case_make(rules, rules->core_size / 2, 0), NULL, 0);
    g_autofree char *name = g_strconcat(hill, " (2)", NULL);
    CG_WAIT_UNTIL(cg_test_find_label(view, name));
    gtk_widget_activate_action(view, "playback.finish", NULL);
    CG_WAIT_UNTIL(cg_test_find_label(view, "Tie:"));
    for (int i = 0; i < 100; i++)
        cg_test_wait_for_frame(view);
    cg_timeline_point_at(cg_test_find(view, "timeline"), 0);
    return view;
}

static void measure_clicks(GtkWidget *view, GRand *rand)
{
    GtkWidget *timeline = cg_test_find(view, "timeline");
    GArray *times = new_times();
    Frames frames;
    GdkFrameClock *clock = watch_frames(view, &frames);
    for (int i = 0; i < N_JUMPS; i++) {
        Time began = now();
        cg_timeline_point_at(CG_TIMELINE(timeline),
                             g_rand_double_range(rand, 0, gtk_widget_get_width(timeline)));
        wait_for_frames(&frames, frames.work->len + 1);
        note_time(times, began);
    }
    g_signal_handlers_disconnect_by_data(clock, &frames);
    g_array_unref(frames.work);
    g_array_unref(frames.intervals);
    report("94: from a click on the timeline to its frame", times);
}

/* Runs from some way into the round, when the core is full. */
static void measure_frames(GtkWidget *view, guint speed, guint n_frames, const char *title)
{
    GtkWidget *timeline = cg_test_find(view, "timeline");
    cg_timeline_point_at(CG_TIMELINE(timeline), gtk_widget_get_width(timeline) / 6.0);
    cg_test_wait_for_frame(view);
    gtk_range_set_value(cg_test_find(view, "speed_scale"), speed);
    gtk_widget_activate_action(view, "playback.toggle", NULL);
    Frames frames;
    GdkFrameClock *clock = watch_frames(view, &frames);
    wait_for_frames(&frames, n_frames);
    g_signal_handlers_disconnect_by_data(clock, &frames);
    g_assert_null(cg_test_find_label(view, "Tie:"));
    g_autofree char *work = g_strconcat(title, ": work in a frame", NULL);
    g_autofree char *interval = g_strconcat(title, ": from frame to frame", NULL);
    report(work, frames.work);
    report(interval, frames.intervals);
}

int main(int argc, char **argv)
{
    cg_test_app_init(&argc, &argv);
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_print("%-46s %4s  %20s  %20s\n", "Milliseconds: median, 95th percentile, worst", "n",
            "wall clock", "CPU");
    measure_seeking(rand);

    CgWindow *window = cg_test_open_window();
    cg_test_resize(window, 1200, 760);
    measure_clicks(open_round(window, "94", PAPER("94")), rand);
    GtkWidget *view = open_round(window, "94x", PAPER("94x"));
    measure_frames(view, DEFAULT_SPEED, N_FRAMES, "94x at 2,000 cycles/s");
    measure_frames(view, CG_N_SPEEDS - 2, N_FRAMES / 2, "94x at 50,000 cycles/s");
    cg_test_screenshot(view, "big-core");
    cg_test_close_window(window);
    return 0;
}
