/* Completes opcodes, modifiers, labels and constants. */
#pragma once

#include "app/document/document.h"

/* @view has its parent already, and must not outlive @document. */
void cg_completion_attach(GtkSourceView *view, CgDocument *document, GSettings *settings);
