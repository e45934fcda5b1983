/* What document.c, which has the text, shares with document-file.c, which has the file. */
#pragma once

#include "app/document.h"
#include "asm/source-file.h"

struct _CgDocument {
    GObject parent;
    GtkSourceBuffer *buffer;
    char *title;
    guint revision; /* counts edits, to tell whether a worker's answer is still about this text */

    CgAssembly *assembly;
    guint assembly_timer;
    gboolean assembling;

    GFile *file;
    CgSourceFormat format;
    char *saved_source;
    GQueue saves; /* GTask; the head is being written */
};
