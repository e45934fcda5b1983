/* Shades the lines of a warrior that its profile found to be hit first, and gives their shares in
 * the gutter. The shading follows the lines through edits. */
#pragma once

#include "result/result.h"

#include <gtksourceview/gtksource.h>

/* Prepares @view and the buffer that it has. */
void cg_hit_lines_attach(GtkSourceView *view);

/* Replaces the shading with that of @profile, which may be NULL. FALSE if nothing is shaded now. */
gboolean cg_hit_lines_show(GtkSourceBuffer *source, const CgResult *profile);

/* A sentence on the hits on a line, counted from 0, or NULL. The buffer owns it. */
const char *cg_hit_lines_describe(GtkSourceBuffer *buffer, int line);
