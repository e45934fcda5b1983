/* Work that must stay off the main thread, such as whatever touches the disk or the store. */
#pragma once

#include <glib-object.h>

typedef void (*CgWork)(gpointer job);
typedef void (*CgWorkDone)(gpointer owner, gpointer job);

/* Calls @work on a worker. Back on the main thread it calls @done, unless the GObject @owner has
 * been disposed of, and then frees @job. The application stays alive until then. @owner and @done
 * may be NULL together. */
void cg_in_background(gpointer owner, CgWork work, CgWorkDone done, gpointer job,
                      GDestroyNotify free_job);
