/* Frame times while typing, with the live gauge off and on.
 * It types 15 lines of eight keys at ten keys a second, and pauses 1.5 s after each line. Each line
 * makes a new program, so the gauge plays in every pause, and the next key cancels it. A frame
 * lasts from GTK's before-paint to after-paint.
 *
 *     tests/app/with-display build/tests/bench/bench-typing [FILE]
 */
#include "app/harness.h"

#include "app/editor/gauge-bar.h"
#include "base/paths.h"

#include <stdlib.h>
#include <time.h>

#define BURSTS 15
#define KEYS_IN_BURST 8
#define KEY_INTERVAL_MS 100
#define PAUSE_MS 1500

typedef struct {
    gint64 key_time; /* of the first key that is not on screen yet, or 0 */
    gint64 frame_start;
    double frame_start_cpu;
    GArray *frames; /* double, in milliseconds, like the next two */
    GArray *frames_cpu;
    GArray *delays;
} Timings;

static double thread_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double milliseconds_since(gint64 time)
{
    return (double)(g_get_monotonic_time() - time) / G_TIME_SPAN_MILLISECOND;
}

static void note(GArray *times, double milliseconds)
{
    g_array_append_val(times, milliseconds);
}

static void begin_frame(Timings *timings)
{
    timings->frame_start = g_get_monotonic_time();
    timings->frame_start_cpu = thread_milliseconds();
}

static void end_frame(Timings *timings)
{
    note(timings->frames, milliseconds_since(timings->frame_start));
    note(timings->frames_cpu, thread_milliseconds() - timings->frame_start_cpu);
    if (timings->key_time)
        note(timings->delays, milliseconds_since(timings->key_time));
    timings->key_time = 0;
}

static void set_flag(gpointer flag)
{
    *(gboolean *)flag = TRUE;
}

static void idle_for(guint milliseconds)
{
    gboolean is_over = FALSE;
    g_timeout_add_once(milliseconds, set_flag, &is_over);
    while (!is_over)
        g_main_context_iteration(NULL, TRUE);
}

/* Each burst makes a new program, whose rounds are not in the store. */
static void type_burst(GtkTextView *view, Timings *timings, guint number)
{
    g_autofree char *keys = g_strdup_printf("dat %03u\n", number);
    for (guint i = 0; i < KEYS_IN_BURST; i++) {
        if (!timings->key_time)
            timings->key_time = g_get_monotonic_time();
        g_signal_emit_by_name(view, "insert-at-cursor", (char[]){keys[i], '\0'});
        idle_for(KEY_INTERVAL_MS);
    }
}

static int compare_times(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_and_free(const char *what, GArray *times)
{
    g_array_sort(times, compare_times);
    const double *sorted = (const double *)(gpointer)times->data;
    g_print("  %-16s %4u samples, median %5.1f ms, 95%% %5.1f ms, worst %5.1f ms\n", what,
            times->len, sorted[times->len / 2], sorted[times->len * 95 / 100],
            sorted[times->len - 1]);
    g_array_unref(times);
}

static void measure(const char *path, gboolean with_gauge)
{
    CgWindow *window = cg_test_open_window();
    g_settings_set_boolean(cg_test_settings(), "live-gauge", with_gauge);
    cg_test_open_warrior(window, path);
    GtkWidget *page = cg_test_editor_page(window);
    GtkTextView *view = cg_test_find(page, "source");
    CgLiveGauge *gauge = cg_gauge_bar_get_gauge(cg_test_find(page, "gauge"));
    GtkTextIter second_line;
    gtk_text_buffer_get_iter_at_line(gtk_text_view_get_buffer(view), &second_line, 1);
    gtk_text_buffer_place_cursor(gtk_text_view_get_buffer(view), &second_line);
    idle_for(PAUSE_MS);

    Timings timings = {.frames = g_array_new(FALSE, FALSE, sizeof(double)),
                       .frames_cpu = g_array_new(FALSE, FALSE, sizeof(double)),
                       .delays = g_array_new(FALSE, FALSE, sizeof(double))};
    GdkFrameClock *clock = gtk_widget_get_frame_clock(page);
    g_signal_connect_swapped(clock, "before-paint", G_CALLBACK(begin_frame), &timings);
    g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(end_frame), &timings);
    guint n_playing = 0;
    for (guint burst = 0; burst < BURSTS; burst++) {
        type_burst(view, &timings, burst);
        idle_for(PAUSE_MS);
        n_playing += cg_live_gauge_is_playing(gauge);
    }
    g_signal_handlers_disconnect_by_data(clock, &timings);

    double load = 0;
    getloadavg(&load, 1);
    g_print("Gauge %s: playing at the end of %u of %d pauses; load average %.1f on %u cores\n",
            with_gauge ? "on" : "off", n_playing, BURSTS, load, g_get_num_processors());
    print_and_free("frame", timings.frames);
    print_and_free("frame, CPU time", timings.frames_cpu);
    print_and_free("key to frame", timings.delays);
    cg_test_close_window(window);
}

int main(int argc, char **argv)
{
    cg_test_app_init(&argc, &argv);
    g_autofree char *path = argc > 1 ? g_canonicalize_filename(argv[1], NULL)
                                     : cg_bundled_path("warriors/field/hybrids/papercrete.red");
    measure(path, FALSE);
    measure(path, TRUE);
    return 0;
}
