/* Steps that the tests of the Results view share. */
#pragma once

#include "app/harness.h"
#include "app/results/run.h"

/* Opens a sniper for the tiny hill. It bombs cells 4 to 399 once and then waits. */
CgDocument *cg_test_open_sniper(CgWindow *window);

/* Writes an opponent that only waits, so the sniper wins at positions 20 to 399 and ties at 400 to
 * 780. Returns its path, which the caller frees. */
char *cg_test_write_sitter(void);

/* Opens the wizard, chooses @question, and puts the file or folder @opponents in place of the
 * field. It ends on the page for the warriors. */
void cg_test_ask(CgWindow *window, const char *question, const char *opponents);

/* Starts from any page of the wizard, and returns the measurement of the page that opens. */
CgRun *cg_test_start(CgWindow *window);

/* The same, but waits until the measurement has ended. */
CgRun *cg_test_measure(CgWindow *window);

/* Waits for a label on screen that contains @text. */
void cg_test_expect(gpointer root, const char *text);

/* Waits for the row whose title or subtitle contains @text, and returns its spin button. */
GtkSpinButton *cg_test_spin_button(CgWindow *window, const char *text);

/* If screenshots are wanted, takes one that is large and light, and one that is small and dark. */
void cg_test_look(CgWindow *window, const char *name);
