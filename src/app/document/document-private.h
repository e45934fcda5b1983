/* What document.c, which has the text, shares with document-file.c, which has the file. */
#pragma once

#include "app/document/document.h"

struct _CgDocument {
    GObject parent;
    GtkSourceBuffer *buffer;
    char *title;
    guint revision; /* counts edits, to tell whether a worker's answer is still about this text */

    const CgHill *hill; /* NULL from an edit until it is asked for */
    CgPmars pmars;
    CgAssembly *assembly;
    guint assembled_revision;
    guint assembly_timer;
    GCancellable *assembling;

    GFile *file;
    CgSourceFormat format;
    char *saved_source;
    GQueue saves; /* the head is being written */

    GFileMonitor *monitor;
    guint disk_timer;
    guint disk_epoch; /* counts saves and checks, so that a check can tell it is out of date */
    CgDiskState disk_state;
    gboolean is_gone; /* so the text is unsaved, whatever it is */
};
