/* Find and replace, above the source. */
#pragma once

#include <adwaita.h>
#include <gtksourceview/gtksource.h>

#define CG_TYPE_SEARCH_BAR (cg_search_bar_get_type())
G_DECLARE_FINAL_TYPE(CgSearchBar, cg_search_bar, CG, SEARCH_BAR, AdwBin)

/* Call it once, when @view has its buffer. It must live as long as the bar is shown. */
void cg_search_bar_attach(CgSearchBar *self, GtkTextView *view);

/* Starts from the selected text, if that is within one line. */
void cg_search_bar_open(CgSearchBar *self, gboolean with_replace);

/* Selects the next or the previous match, going round at the ends. */
void cg_search_bar_move(CgSearchBar *self, gboolean forward);
