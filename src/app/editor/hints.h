/* What the editor says about a place in the source: its problems, and what stands there. */
#pragma once

#include "app/document/document.h"
#include "asm/assist.h"

/* Fills @spot for @iter, and returns its text, which the caller frees after it. */
char *cg_spot_at_iter(CgSpot *spot, CgDocument *document, const GtkTextIter *iter);

/* Shows the hints in a tooltip of @view, which must not outlive @document. */
void cg_hints_attach(GtkTextView *view, CgDocument *document);

/* Pango markup, or NULL if there is nothing to say. The caller frees it. */
char *cg_hints_at(CgDocument *document, const GtkTextIter *iter);

/* Shows the hints for the cursor in a popover, for those who do not use the pointer. */
void cg_hints_show_at_cursor(GtkTextView *view, CgDocument *document);

/* Opens @popover at the cursor of @view, and lets it go once it has closed. */
void cg_pop_up_at_cursor(GtkTextView *view, GtkPopover *popover);

GtkTextIter cg_cursor_of(GtkTextView *view);
