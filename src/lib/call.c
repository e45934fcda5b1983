#include "lib/call.h"

#include "base/error.h"
#include "experiment/experiment.h"

#include <glib/gi18n.h>

/* A call that cannot take more steps than this is over in a few tenths of a second. It stays on
 * the caller's thread, since starting another could take longer than its rounds. */
#define SHORT_CALL_STEPS 2e7

/* What it costs to set up a round, beside clearing the core. */
#define STEPS_PER_ROUND 200

typedef struct {
    const CgCall *call;
    CgDispatcher *dispatcher;
    CgDeviceChoice device;
    CgBackend *hosts;
    GError *error;
    GThread *thread;
    GMutex mutex; /* only to sleep on */
    GCond end;
    atomic_bool ended;
} Driver;

static gboolean attach(Driver *driver)
{
    if (driver->hosts)
        return cg_dispatcher_attach(driver->dispatcher, driver->hosts, &driver->error);
    return !driver->call->has_jobs ||
           cg_gpu_attach(driver->dispatcher, driver->device, &driver->error);
}

static gpointer drive(gpointer data)
{
    Driver *driver = data;
    if (attach(driver))
        driver->call->play(driver->dispatcher, driver->call->data);
    cg_dispatcher_detach(driver->dispatcher);
    g_mutex_lock(&driver->mutex);
    driver->ended = TRUE;
    g_cond_signal(&driver->end);
    g_mutex_unlock(&driver->mutex);
    return NULL;
}

static gboolean wait_a_while(Driver *driver)
{
    gint64 deadline = g_get_monotonic_time() + CG_PROGRESS_INTERVAL;
    g_mutex_lock(&driver->mutex);
    while (!driver->ended && g_cond_wait_until(&driver->end, &driver->mutex, deadline))
        continue;
    g_mutex_unlock(&driver->mutex);
    return driver->ended;
}

static void end_driver(Driver *driver)
{
    if (!driver->ended)
        cg_dispatcher_stop(driver->dispatcher);
    g_clear_pointer(&driver->thread, g_thread_join);
}

static void clear_driver(Driver *driver)
{
    end_driver(driver);
    cg_backend_unref(driver->hosts);
    g_clear_error(&driver->error);
    g_mutex_clear(&driver->mutex);
    g_cond_clear(&driver->end);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Driver, clear_driver)

static void run_long(const CgCall *call, const CoregaugeContext *context, CgDispatcher *dispatcher,
                     const CoregaugeProgress *progress, CgMessages *messages)
{
    g_auto(Driver) driver = {call, dispatcher, context->device};
    g_mutex_init(&driver.mutex);
    g_cond_init(&driver.end);
    if (call->has_jobs && !cg_context_reach_hosts(context, &driver.hosts, &messages->error))
        return;
    guint64 earlier = cg_dispatcher_rounds_played(dispatcher);
    driver.thread = g_thread_try_new("cg-call", drive, &driver, &messages->error);
    while (driver.thread && !wait_a_while(&driver)) {
        guint64 done = cg_dispatcher_rounds_played(dispatcher) - earlier;
        if (!cg_call_report(progress, MIN(done, call->rounds), call->rounds, messages))
            break;
    }
    end_driver(&driver);
    if (driver.error)
        g_propagate_error(&messages->error, g_steal_pointer(&driver.error));
    if (driver.hosts)
        cg_messages_warn(messages, driver.hosts->trouble);
    g_autofree char *dropped = cg_gpu_take_message();
    cg_messages_warn(messages, dropped);
}

void cg_call_run(const CgCall *call, CoregaugeContext *context, const CoregaugeProgress *progress,
                 CgMessages *messages)
{
    double steps = (double)call->n_warriors * call->rules->max_cycles + call->rules->core_size;
    CgLoan *loan = cg_context_lend(context);
    if ((double)call->rounds * (steps + STEPS_PER_ROUND) <= SHORT_CALL_STEPS)
        call->play(loan->dispatcher, call->data);
    else
        run_long(call, context, loan->dispatcher, progress, messages);
    cg_context_take_back(context, loan);
    if (messages->status == COREGAUGE_OK && !messages->error)
        cg_call_report(progress, call->rounds, call->rounds, messages);
}

gboolean cg_call_report(const CoregaugeProgress *progress, guint64 done, guint64 total,
                        CgMessages *messages)
{
    if (!progress || !progress->report || progress->report(progress->data, done, total) == 0)
        return TRUE;
    return cg_messages_end_with(messages, COREGAUGE_CANCELLED, _("The call was cancelled"));
}

gboolean cg_call_check_rounds(guint32 rounds, GError **error)
{
    return (rounds >= 1 && rounds <= CG_MAX_ROUNDS) ||
           cg_fail(error, CG_ERROR_USAGE, _("The number of rounds must be from 1 to %d"),
                   CG_MAX_ROUNDS);
}
