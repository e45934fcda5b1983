/* Work that must stay off the main thread, such as whatever touches the disk or the store. */
#pragma once

#include <gio/gio.h>

typedef void (*CgWork)(gpointer job);
typedef void (*CgWorkDone)(gpointer owner, gpointer job);

/* Calls @work on a worker. Back on the main thread it calls @done, unless the GObject @owner has
 * been disposed of, and then frees @job. The application stays alive until then, so this is for
 * work that must not be lost. @owner and @done may be NULL together. */
void cg_in_background(gpointer owner, CgWork work, CgWorkDone done, gpointer job,
                      GDestroyNotify free_job);

/* The same for work that only finds something out for @owner. It is cancelled when @owner is
 * disposed of, @done is not called once it is cancelled, and the application does not wait for it.
 * Long @work should watch g_cancellable_get_current().
 *
 * @pending is NULL or a field of @owner. The work that it names is cancelled first. It then names
 * this work, for g_cancellable_cancel(), and is NULL again before @done. It holds no reference. */
void cg_in_background_cancellable(gpointer owner, GCancellable **pending, CgWork work,
                                  CgWorkDone done, gpointer job, GDestroyNotify free_job);
