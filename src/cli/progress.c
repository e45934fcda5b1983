#include "cli/progress.h"

#include "base/text.h"
#include "result/duration.h"

#include <stdio.h>
#include <unistd.h>

#define BAR_CELLS 20
#define REDRAW_INTERVAL (150 * G_TIME_SPAN_MILLISECOND)
#define WIPE_LINE "\r\033[K"

static char *describe(guint64 rounds, guint64 total, double seconds_left)
{
    g_autoptr(CgValue) count = cg_plural("{done} of {n} round", "{done} of {n} rounds", total,
                                         "done", cg_integer((gint64)rounds));
    if (seconds_left < 0)
        return cg_value_render(count);
    g_autoptr(CgValue) both = cg_phrase("{rounds}, {time} left", "rounds", cg_value_ref(count),
                                        "time", cg_duration(seconds_left));
    return cg_value_render(both);
}

void cg_progress_bar_update(CgProgressBar *bar, guint64 rounds, guint64 total, double seconds_left)
{
    gint64 now = g_get_monotonic_time();
    if (now < bar->next_draw)
        return;
    gboolean first_call = bar->next_draw == 0;
    bar->next_draw = now + REDRAW_INTERVAL;
    if (first_call || total == 0 || !isatty(STDERR_FILENO))
        return;

    rounds = MIN(rounds, total);
    g_autoptr(GString) cells = g_string_new(NULL);
    for (guint64 i = 0; i < BAR_CELLS; i++)
        g_string_append(cells, i < rounds * BAR_CELLS / total ? "█" : "░");
    g_autofree char *words = describe(rounds, total, seconds_left);
    fprintf(stderr, WIPE_LINE "%s %3u%%  %s", cells->str, (guint)(100 * rounds / total), words);
    bar->drawn = TRUE;
}

void cg_progress_say(const char *text)
{
    g_autofree char *printable = cg_text_printable(text);
    fprintf(stderr, "%s%s\n", isatty(STDERR_FILENO) ? WIPE_LINE : "", printable);
}

void cg_progress_bar_finish(CgProgressBar *bar)
{
    if (bar->drawn)
        fputs(WIPE_LINE, stderr);
    bar->drawn = FALSE;
}
