/* Drives the real window inside a test program, which must run under ./with-display. Warnings and
 * criticals are fatal. */
#pragma once

#include "app/window.h"
#include "support/support.h"

/* Stands in for cg_test_init(), and starts the application. All tests of a program share one
 * fresh home folder. */
void cg_test_app_init(int *argc, char ***argv);

/* The window as on first launch, with the example assembled and the field read. Only the live
 * gauge is off, to spare the processor. */
CgWindow *cg_test_open_window(void);

/* The same with the settings and drafts that the last window has left. */
CgWindow *cg_test_reopen_window(void);

GSettings *cg_test_settings(void);

/* Closes it without asking, and fails unless it and its workspace are finalized. */
void cg_test_close_window(CgWindow *window);

/* Opens a warrior, and waits until it is current and assembled. */
CgDocument *cg_test_open_warrior(CgWindow *window, const char *path);

/* The editor's page for the current warrior. */
GtkWidget *cg_test_editor_page(CgWindow *window);

/* Runs the main loop until @condition holds, and fails if that takes two minutes. */
#define CG_WAIT_UNTIL(condition)                                                                   \
    for (gint64 wait_began = g_get_monotonic_time();                                               \
         !(condition) && cg_test_keep_waiting(wait_began, G_STRLOC ": " #condition);)              \
    continue
gboolean cg_test_keep_waiting(gint64 began, const char *what);

/* Runs the main loop until the window that holds @widget has been laid out and drawn. */
void cg_test_wait_for_frame(gpointer widget);

/* These search below @root, or in all windows if that is NULL, and give NULL if nothing is found.
 * A name is a widget's name or its id in a .ui file. */
gpointer cg_test_find(gpointer root, const char *name);
gpointer cg_test_find_type(gpointer root, GType type);

/* A label on screen whose text contains @text. */
GtkLabel *cg_test_find_label(gpointer root, const char *text);

/* Waits for a sensitive button or list row on screen with exactly this name, label or tooltip,
 * and activates it. */
void cg_test_click(gpointer root, const char *text);

void cg_test_resize(gpointer window, int width, int height);
void cg_test_set_dark(gboolean dark);

/* Saves the window that holds @widget as NAME.png, if COREGAUGE_SCREENSHOTS names a folder. */
void cg_test_screenshot(gpointer widget, const char *name);

/* The entries of a folder, hidden ones too. */
guint cg_test_count_files(const char *folder);
