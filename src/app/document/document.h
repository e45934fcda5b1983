/* One open warrior: its text, its file, and what the assembler makes of it. */
#pragma once

#include "asm/assembler.h"
#include "asm/source-file.h"
#include "store/store.h"

#include <gtksourceview/gtksource.h>

/* The text view slows to a halt on much longer lines. */
#define CG_MAX_EDITABLE_LINE 20000

/* What another program has done to the file, as long as the player has to know. */
typedef enum {
    CG_DISK_AS_SAVED,
    CG_DISK_CHANGED, /* while there was unsaved text; without any, the document just follows */
    CG_DISK_GONE,    /* or no longer readable */
} CgDiskState;

/* Properties: "title" (plain text), "file", "modified", "has-errors".
 * Signal "disk-state-changed".
 * Signal "assembled": the assembly has been renewed, off the main thread, shortly after an edit or
 * a change of hill.
 * Signal "saved-source-changed". */
#define CG_TYPE_DOCUMENT (cg_document_get_type())
G_DECLARE_FINAL_TYPE(CgDocument, cg_document, CG, DOCUMENT, GObject)

/* A warrior that has no file yet. */
CgDocument *cg_document_new(const char *title, const char *source);

/* cg_source_read() for a worker. It also refuses what the editor cannot show, and what might never
 * end, such as a pipe. A folder fails with G_IO_ERROR_IS_DIRECTORY. */
char *cg_document_read(const char *path, CgSourceFormat *format, GError **error);

/* A warrior whose file held @source when it was read. The file is watched from then on. */
CgDocument *cg_document_new_for_file(const char *path, const char *source,
                                     const CgSourceFormat *format);

/* @store_error is set if no version could be kept, which does not make the save fail. */
typedef void (*CgDocumentSaved)(CgDocument *document, const GError *error,
                                const GError *store_error, gpointer user_data);

/* Writes the text as it stands now, in the background and in the encoding and line ends that it was
 * read with. @file becomes the document's file, unless that fails. Saves land in the order of the
 * calls. The text, and that which it replaces, become versions in @store. */
void cg_document_save(CgDocument *self, GFile *file, CgStore *store, CgDocumentSaved saved,
                      gpointer user_data);

/* The text as it was last read or saved; NULL without a file. */
const char *cg_document_get_saved_source(CgDocument *self);

/* Goes back to the saved source, as one edit for Undo. It must have a file. */
void cg_document_revert(CgDocument *self);

/* Takes up the unsaved @source of an earlier run, at whose end the file held @base. */
void cg_document_recover(CgDocument *self, const char *base, const char *source);

/* Reads the file again shortly, for changes that no monitor reports. */
void cg_document_check_disk(CgDocument *self);

CgDiskState cg_document_get_disk_state(CgDocument *self);

/* The player has seen the disk state, and keeps the text in the editor. */
void cg_document_keep_text(CgDocument *self);

gboolean cg_document_is_modified(CgDocument *self);

/* Whether its file came with the program, and so is never overwritten. */
gboolean cg_document_is_bundled(CgDocument *self);

GtkSourceBuffer *cg_document_get_buffer(CgDocument *self);
const char *cg_document_get_title(CgDocument *self);

/* NULL until it has been saved. */
GFile *cg_document_get_file(CgDocument *self);

/* The path, or else the title. The caller frees it. */
char *cg_document_dup_path(CgDocument *self);

/* The text as it stands, saved or not. The caller frees it. */
char *cg_document_dup_source(CgDocument *self);

/* One edit for Undo. The cursor keeps its line and column. */
void cg_document_replace_source(CgDocument *self, const char *source);

/* The hill that its text claims. Setting it rewrites the text, as asm/claim.h says. */
const CgHill *cg_document_get_hill(CgDocument *self);

/* That hill's, under the version of pMARS that the workspace has set. */
CgRules cg_document_get_rules(CgDocument *self);
void cg_document_set_pmars(CgDocument *self, CgPmars pmars);
void cg_document_set_hill(CgDocument *self, const CgHill *hill);

/* The latest assembly under that hill's rules; NULL before the first. */
CgAssembly *cg_document_get_assembly(CgDocument *self);

/* FALSE from an edit until its "assembled". */
gboolean cg_document_is_assembly_fresh(CgDocument *self);
