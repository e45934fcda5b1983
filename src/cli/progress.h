/* A one-line progress bar on standard error. It draws only on a terminal. */
#pragma once

#include <glib.h>

/* Starts as all zeros. */
typedef struct {
    gint64 next_draw;
    gboolean drawn;
} CgProgressBar;

/* Cheap to call often. A short run never shows a bar. @seconds_left is negative if unknown. */
void cg_progress_bar_update(CgProgressBar *bar, guint64 rounds, guint64 total, double seconds_left);

/* Prints @text on lines of its own, in place of any bar, which the next update draws again. Any
 * thread may call it. */
void cg_progress_say(const char *text);

/* Wipes the line. */
void cg_progress_bar_finish(CgProgressBar *bar);
