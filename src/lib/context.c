#include "lib/context.h"

#include "base/error.h"
#include "experiment/experiment.h"
#include "lib/settings.h"
#include "remote/ssh/backend.h"
#include "remote/ssh/hosts.h"

#include <glib/gi18n.h>
#include <unistd.h>

enum {
    THREADS,
    HOSTS,
    SLURM,
    WORKER,
    SHARD_ROUNDS,
    STORE,
    DEVICE,
    N_SETTINGS
};

static const char *const names[N_SETTINGS] = {"threads",      "hosts", "slurm", "worker",
                                              "shard_rounds", "store", "device"};

static gboolean read_settings(CoregaugeContext *context, const char *const *settings,
                              GError **error)
{
    const char *values[N_SETTINGS];
    if (!cg_settings_split(settings, names, N_SETTINGS, values, error) ||
        !cg_setting_number(names[THREADS], values[THREADS], 1, CG_MAX_THREADS, &context->n_threads,
                           error) ||
        !cg_setting_number(names[SHARD_ROUNDS], values[SHARD_ROUNDS], 1, CG_MAX_ROUNDS,
                           &context->shard_rounds, error) ||
        !cg_device_choice_parse(values[DEVICE], &context->device, error))
        return FALSE;
    if (values[HOSTS] && values[SLURM])
        return cg_fail(error, CG_ERROR_USAGE, _("Give either “hosts” or “slurm”, not both"));
    context->slurm = g_strdup(values[SLURM]);
    context->worker = g_strdup(values[WORKER]);
    context->store = g_strdup(values[STORE]);
    g_autoptr(GError) fault = NULL;
    context->hosts = values[HOSTS] ? cg_hosts_read(values[HOSTS], &fault) : NULL;
    return !fault || cg_fail(error, CG_ERROR_INPUT, "%s", fault->message);
}

CoregaugeStatus coregauge_context_new(const char *const *settings, CoregaugeContext **context,
                                      CoregaugeMessage **messages)
{
    CgMessages said = {0};
    if (cg_require(context, "context", &said.error)) {
        *context = g_new0(CoregaugeContext, 1);
        if (!read_settings(*context, settings, &said.error))
            g_clear_pointer(context, coregauge_context_free);
    }
    return cg_messages_hand_over(&said, messages);
}

/* After fork(), a dispatcher would wait for ever for its threads to end, so it is left behind. */
static void free_loan(CgLoan *loan)
{
    if (loan && loan->process == getpid())
        cg_dispatcher_free(loan->dispatcher);
    g_free(loan);
}

void coregauge_context_free(CoregaugeContext *context)
{
    if (!context)
        return;
    for (guint i = 0; i < CG_MAX_IDLE_DISPATCHERS; i++)
        free_loan(context->idle[i]);
    g_clear_pointer(&context->hosts, g_ptr_array_unref);
    g_free(context->slurm);
    g_free(context->worker);
    g_free(context->store);
    g_free(context);
}

CgLoan *cg_context_lend(CoregaugeContext *context)
{
    pid_t process = getpid();
    for (guint i = 0; i < CG_MAX_IDLE_DISPATCHERS; i++) {
        CgLoan *loan = atomic_exchange(&context->idle[i], NULL);
        if (loan && loan->process == process)
            return loan;
        free_loan(loan);
    }
    return g_memdup2(&(CgLoan){cg_dispatcher_new(context->n_threads), process}, sizeof(CgLoan));
}

void cg_context_take_back(CoregaugeContext *context, CgLoan *loan)
{
    gboolean is_usable = !cg_dispatcher_is_stopped(loan->dispatcher);
    for (guint i = 0; is_usable && i < CG_MAX_IDLE_DISPATCHERS; i++)
        if (atomic_compare_exchange_strong(&context->idle[i], &(CgLoan *){NULL}, loan))
            return;
    free_loan(loan);
}

gboolean cg_context_reach_hosts(const CoregaugeContext *context, CgBackend **backend,
                                GError **error)
{
    /* GLib watches child processes on a thread that it starts once, and that fork() loses. */
    static _Atomic pid_t watching_process;

    *backend = NULL;
    if (!context->hosts)
        return TRUE;
    pid_t watching = 0;
    if (!atomic_compare_exchange_strong(&watching_process, &watching, getpid()) &&
        watching != getpid())
        return cg_fail(error, CG_ERROR_FAILED,
                       _("Hosts cannot be used in a fork of a process that has used them"));
    *backend = cg_ssh_backend_new(
        &(CgSshSettings){context->hosts, context->worker, context->shard_rounds});
    return TRUE;
}
