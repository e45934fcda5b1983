/* Completes opcodes, modifiers, labels and constants. */
#pragma once

#include "app/document.h"

/* @view must not outlive @document. */
void cg_completion_attach(GtkSourceView *view, CgDocument *document, GSettings *settings);
