/* Errors and warnings in the source itself: an underline, and a mark in the gutter. Tags
 * and mark categories are named "error" and "warning". */
#pragma once

#include "asm/diagnostic.h"

#include <gtksourceview/gtksource.h>

/* Prepares @view and the buffer that it has. */
void cg_diagnostic_marks_attach(GtkSourceView *view);

/* Replaces the marks with those of @diagnostics, which holds CgDiagnostic. */
void cg_diagnostic_marks_show(GtkSourceBuffer *buffer, GPtrArray *diagnostics);

/* The messages on a line, counted from 0, or NULL. The caller frees them. */
char *cg_diagnostic_marks_describe_line(GtkSourceBuffer *buffer, int line);

/* Moves @iter to the next mark, going round at the end. FALSE if there is none. */
gboolean cg_diagnostic_marks_forward(GtkSourceBuffer *buffer, GtkTextIter *iter);

/* The place of a line and column, both from 1, or else the nearest place. */
GtkTextIter cg_iter_at_place(GtkTextBuffer *buffer, guint line, guint column);

const char *cg_severity_icon_name(CgSeverity severity);
