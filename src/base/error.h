/* The project's one error domain. Messages are translated, and ready to show to the user. */
#pragma once

#include <glib.h>

#define CG_ERROR (cg_error_quark())

typedef enum {
    CG_ERROR_INPUT, /* a file or a warrior cannot be used */
    CG_ERROR_USAGE, /* an option or a rule is wrong, or contradicts another */
    CG_ERROR_FAILED,
} CgError;

GQuark cg_error_quark(void);

/* Sets @error and returns FALSE, for `return cg_fail(error, …)`. */
gboolean cg_fail(GError **error, CgError code, const char *format, ...) G_GNUC_PRINTF(3, 4);
