#include "cli/commands.h"

#include "asm/diagnostic.h"
#include "base/error.h"
#include "base/text.h"
#include "gpu/backend.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

int cg_command_fail(const GError *error)
{
    g_autofree char *message = cg_text_printable(error->message);
    fprintf(stderr, "%s\n", message);
    gboolean usage =
        error->domain == G_OPTION_ERROR || g_error_matches(error, CG_ERROR, CG_ERROR_USAGE);
    return usage ? CG_EXIT_USAGE : CG_EXIT_FAILURE;
}

gboolean cg_command_print(const char *text, GError **error)
{
    if ((fputs(text, stdout) == EOF || fflush(stdout) == EOF) && errno != EPIPE)
        return cg_fail(error, CG_ERROR_FAILED, _("Cannot write the output: %s"), g_strerror(errno));
    return TRUE;
}

void cg_command_print_diagnostics(const GPtrArray *diagnostics, const char *file)
{
    for (guint i = 0; i < diagnostics->len; i++) {
        g_autofree char *line = cg_diagnostic_format(diagnostics->pdata[i], file);
        fprintf(stderr, "%s\n", line);
    }
}

void cg_command_mention_dropped_gpu(void)
{
    g_autofree char *message = cg_gpu_take_message();
    g_autofree char *printable = message ? cg_text_printable(message) : NULL;
    if (printable)
        fprintf(stderr, "%s\n", printable);
}
