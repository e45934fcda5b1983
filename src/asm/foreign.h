/* What is not Redcode, but comes with it from a word processor, a web page or another language. */
#pragma once

#include <glib.h>

/* The name of the cause, as one error, if all of @source is a document of another kind; else NULL.
 * It is translated. */
const char *cg_foreign_document(const char *source);

/* Where an error in @diagnostics comes of such text in @source, it becomes its line's only one and
 * names that cause. */
void cg_name_foreign_causes(const char *source, GPtrArray *diagnostics);
