/* The controls of a playback: its buttons and speed, and their actions and shortcuts. */
#pragma once

#include "app/battle/playback.h"

#define CG_TYPE_TRANSPORT (cg_transport_get_type())
G_DECLARE_FINAL_TYPE(CgTransport, cg_transport, CG, TRANSPORT, GtkBox)

/* Call it once. @host, an ancestor, gains the actions "playback.…" and their shortcuts. */
void cg_transport_attach(CgTransport *self, CgPlayback *playback, GtkWidget *host);

typedef struct {
    const char *keys; /* as gtk_shortcut_trigger_parse_string() reads them */
    const char *action;
    const char *target; /* NULL for an action without a parameter */
} CgShortcut;

/* They work while @host is shown, unless a text field has the focus. */
void cg_add_shortcuts(GtkWidget *host, const CgShortcut *table, gsize length);
