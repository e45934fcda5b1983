/* The controls of a playback: its buttons and speed, and their actions and shortcuts. */
#pragma once

#include "app/battle/playback.h"

#define CG_TYPE_TRANSPORT (cg_transport_get_type())
G_DECLARE_FINAL_TYPE(CgTransport, cg_transport, CG, TRANSPORT, GtkBox)

/* Call it once. @host, an ancestor, gains the actions playback.toggle, step, finish, restart,
 * faster and slower, whose shortcuts work while it is shown. */
void cg_transport_attach(CgTransport *self, CgPlayback *playback, GtkWidget *host);
