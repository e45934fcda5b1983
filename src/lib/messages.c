#include "lib/messages.h"

#include "base/error.h"

#include <glib/gi18n.h>

const char *coregauge_version(void)
{
    return CG_VERSION;
}

void coregauge_string_free(char *string)
{
    g_free(string);
}

void coregauge_messages_free(CoregaugeMessage *messages)
{
    while (messages) {
        CoregaugeMessage *next = (CoregaugeMessage *)messages->next;
        g_free((char *)messages->text);
        g_free(messages);
        messages = next;
    }
}

static void add(CgMessages *messages, CoregaugeMessage fields)
{
    CoregaugeMessage *message = g_memdup2(&fields, sizeof fields);
    message->text = g_utf8_make_valid(fields.text, -1);
    if (messages->last)
        messages->last->next = message;
    else
        messages->first = message;
    messages->last = message;
}

void cg_messages_warn(CgMessages *messages, const char *text)
{
    if (text)
        add(messages, (CoregaugeMessage){.text = text});
}

void cg_messages_add_diagnostic(CgMessages *messages, const CgDiagnostic *diagnostic)
{
    add(messages,
        (CoregaugeMessage){NULL, diagnostic->message, diagnostic->severity == CG_SEVERITY_ERROR,
                           diagnostic->line, diagnostic->column});
}

gboolean cg_messages_end_with(CgMessages *messages, CoregaugeStatus status, const char *text)
{
    add(messages, (CoregaugeMessage){.text = text, .is_error = TRUE});
    messages->status = status;
    return FALSE;
}

gboolean cg_require(gconstpointer pointer, const char *name, GError **error)
{
    if (!pointer)
        cg_fail(error, CG_ERROR_USAGE, _("The argument “%s” must not be NULL"), name);
    return pointer != NULL;
}

CoregaugeStatus cg_messages_hand_over(CgMessages *messages, CoregaugeMessage **out)
{
    g_autoptr(GError) error = messages->error;
    if (error && messages->status == COREGAUGE_OK) {
        gboolean is_callers = error->domain == CG_ERROR && error->code != CG_ERROR_FAILED;
        cg_messages_end_with(messages, is_callers ? COREGAUGE_INVALID : COREGAUGE_FAILED,
                             error->message);
    }
    if (out)
        *out = messages->first;
    else
        coregauge_messages_free(messages->first);
    return messages->status;
}
