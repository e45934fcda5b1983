/* Measures and wraps UTF-8 text in a terminal's cells. */
#pragma once

#include <glib.h>

/* Wide characters take two cells, and combining ones none. */
guint cg_terminal_width(const char *text);

/* Breaks @text between words into lines of at most @width cells; a longer word, such as a path,
 * stays whole. The caller frees the lines with g_strfreev(). */
char **cg_terminal_wrap(const char *text, guint width);
