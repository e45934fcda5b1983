/* Shows one source turning into another: removed lines in red, added lines in green. */
#pragma once

#include <gtksourceview/gtksource.h>

typedef struct {
    GString *text; /* each line begins with "−", "+" or a blank */
    guint n_removed;
    guint n_added;
} CgChange;

/* Safe on any thread. */
CgChange *cg_change_new(const char *old_source, const char *new_source);
void cg_change_free(CgChange *change);

/* Prepares the buffer that @view has. */
void cg_change_view_attach(GtkTextView *view);

/* Scrolls to the first difference. */
void cg_change_view_show(GtkTextView *view, const CgChange *change);
