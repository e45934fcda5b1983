/* One open warrior: its text, its file, and what the assembler makes of it. */
#pragma once

#include "asm/assembler.h"

#include <gtksourceview/gtksource.h>

/* Properties: "title" (plain text), "file", "modified".
 * Signal "assembled": the assembly has been renewed, off the main thread, shortly after an edit or
 * a change of hill. */
#define CG_TYPE_DOCUMENT (cg_document_get_type())
G_DECLARE_FINAL_TYPE(CgDocument, cg_document, CG, DOCUMENT, GObject)

GtkSourceBuffer *cg_document_get_buffer(CgDocument *self);
const char *cg_document_get_title(CgDocument *self);

/* NULL until it has been saved. */
GFile *cg_document_get_file(CgDocument *self);

/* The path, or else the title. The caller frees it. */
char *cg_document_dup_path(CgDocument *self);

/* The text as it stands, saved or not. The caller frees it. */
char *cg_document_dup_source(CgDocument *self);

const CgHill *cg_document_get_hill(CgDocument *self);

/* The latest assembly under that hill's rules; NULL before the first. */
CgAssembly *cg_document_get_assembly(CgDocument *self);
