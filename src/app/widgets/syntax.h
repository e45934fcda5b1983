/* Redcode highlighting. */
#pragma once

#include <gtksourceview/gtksource.h>

/* Tells GtkSourceView where the language and the style schemes are. Call it once, at start-up. */
void cg_syntax_init(void);

/* Highlights @buffer as Redcode, light or dark as the application is. */
void cg_syntax_highlight(GtkSourceBuffer *buffer);
