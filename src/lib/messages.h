/* How a call of the library ends: errors and warnings become a status and a list of messages. */
#pragma once

#include "asm/diagnostic.h"
#include "lib/coregauge.h"

/* What a call has to say. It starts as all zeros. */
typedef struct {
    CoregaugeMessage *first;
    CoregaugeMessage *last;
    CoregaugeStatus status; /* COREGAUGE_OK leaves it to @error */
    GError *error;
} CgMessages;

/* Does nothing if @text is NULL. */
void cg_messages_warn(CgMessages *messages, const char *text);

void cg_messages_add_diagnostic(CgMessages *messages, const CgDiagnostic *diagnostic);

/* Ends the call with a status that no GError stands for. Returns FALSE. */
gboolean cg_messages_end_with(CgMessages *messages, CoregaugeStatus status, const char *text);

/* Refuses a NULL in place of the argument @name. */
gboolean cg_require(gconstpointer pointer, const char *name, GError **error);

/* Gives the list to @out, or frees it if that is NULL. */
CoregaugeStatus cg_messages_hand_over(CgMessages *messages, CoregaugeMessage **out);
