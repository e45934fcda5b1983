/* A helper program with files for its input and output, which cannot outlive the thread that starts
 * it. It has no terminal, so it gets no Ctrl-C and cannot ask for a password. */
#pragma once

#include <gio/gio.h>

/* How long to sleep between two looks at a child. */
#define CG_CHILD_POLL_INTERVAL (15 * G_TIME_SPAN_MILLISECOND)

typedef struct {
    const char *folder; /* where it runs, and where these files are */
    const char *input;  /* NULL for none */
    const char *output;
    const char *log; /* standard error */
} CgChildFiles;

/* @variables holds names and values in turn, and ends with NULL; or it is NULL. */
GSubprocess *cg_child_start(const char *const *argv, const char *const *variables,
                            CgChildFiles files, GError **error);

gboolean cg_child_is_running(GSubprocess *child);

/* Asks it and its own children to end, and kills them if they have not within two seconds. */
void cg_child_end(GSubprocess *child);

/* The contents of a file in @folder, or an empty string. The caller frees it. */
char *cg_child_read(const char *folder, const char *name);
