#include "asm/diagnostic.h"

#include "base/text.h"

#include <glib/gi18n.h>

void cg_diagnostic_free(CgDiagnostic *diagnostic)
{
    g_free(diagnostic->message);
    g_free(diagnostic);
}

char *cg_diagnostic_format(const CgDiagnostic *diagnostic, const char *file)
{
    g_autofree char *text =
        g_strdup_printf(diagnostic->severity == CG_SEVERITY_ERROR ? _("%s:%u:%u: error: %s")
                                                                  : _("%s:%u:%u: warning: %s"),
                        file, diagnostic->line, diagnostic->column, diagnostic->message);
    return cg_text_printable(text);
}
