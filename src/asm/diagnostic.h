/* An error or a warning about a place in the user's own source. */
#pragma once

#include <glib.h>

typedef enum {
    CG_SEVERITY_WARNING,
    CG_SEVERITY_ERROR,
} CgSeverity;

typedef struct {
    CgSeverity severity;
    guint line;          /* from 1 */
    guint column;        /* from 1, in characters */
    guint length;        /* characters to underline; may be 0 */
    char *message;       /* translated */
    gboolean drops_code; /* it warns that what looks like code is not in the warrior */
} CgDiagnostic;

void cg_diagnostic_free(CgDiagnostic *diagnostic);

/* "FILE:LINE:COLUMN: error: …", safe for a terminal. The caller frees it. */
char *cg_diagnostic_format(const CgDiagnostic *diagnostic, const char *file);
