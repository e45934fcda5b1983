#include "base/error.h"

GQuark cg_error_quark(void)
{
    return g_quark_from_static_string("cg-error");
}

gboolean cg_fail(GError **error, CgError code, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_propagate_error(error, g_error_new_valist(CG_ERROR, code, format, args));
    va_end(args);
    return FALSE;
}
