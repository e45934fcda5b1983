#include "cli/remote-options.h"

#include "base/error.h"
#include "cli/progress.h"
#include "cli/rule-options.h"
#include "experiment/experiment.h"
#include "remote/ssh/backend.h"
#include "remote/ssh/hosts.h"

#include <glib/gi18n.h>

void cg_remote_options_add(CgRemoteOptions *options, GOptionContext *context)
{
    const GOptionEntry entries[] = {
        {"hosts", 0, 0, G_OPTION_ARG_FILENAME, &options->hosts,
         N_("Play on the hosts in this file, through GNU parallel and SSH"), N_("FILE")},
        {"slurm", 0, 0, G_OPTION_ARG_FILENAME, &options->slurm,
         N_("Write shards and a Slurm job array into this folder, for “merge”"), N_("FOLDER")},
        {"worker", 0, 0, G_OPTION_ARG_FILENAME, &options->program,
         N_("Where coregauge-cli is on the other machines"), N_("PROGRAM")},
        {"shard-rounds", 0, 0, G_OPTION_ARG_STRING, &options->shard_size,
         N_("Rounds in each shard that goes to another machine"), "N"},
        {"shard-timeout", 0, 0, G_OPTION_ARG_STRING, &options->shard_timeout,
         N_("With --hosts: take a worker to hang after this time"), N_("SECONDS")},
        G_OPTION_ENTRY_NULL,
    };
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
}

void cg_remote_options_clear(CgRemoteOptions *options)
{
    g_free(options->hosts);
    g_free(options->slurm);
    g_free(options->program);
    g_free(options->shard_size);
    g_free(options->shard_timeout);
    cg_backend_unref(options->ssh);
}

gboolean cg_remote_options_are_given(const CgRemoteOptions *options)
{
    return options->hosts || options->slurm || options->program || options->shard_size ||
           options->shard_timeout;
}

gboolean cg_remote_options_resolve(CgRemoteOptions *options, GError **error)
{
    if (options->hosts && options->slurm)
        return cg_fail(error, CG_ERROR_USAGE, _("Give either --hosts or --slurm, not both"));
    if (options->shard_timeout && !options->hosts)
        return cg_fail(error, CG_ERROR_USAGE, _("--shard-timeout goes with --hosts"));
    if (!options->hosts && !options->slurm && cg_remote_options_are_given(options))
        return cg_fail(error, CG_ERROR_USAGE,
                       _("--worker and --shard-rounds go with --hosts or --slurm"));
    if (!cg_option_number("shard-rounds", options->shard_size, 1, CG_MAX_ROUNDS,
                          &options->shard_rounds, error))
        return FALSE;
    if (!options->hosts)
        return TRUE;
    guint32 timeout = 0;
    if (!cg_option_number("shard-timeout", options->shard_timeout, 1, G_MAXINT32, &timeout, error))
        return FALSE;
    g_autoptr(GPtrArray) hosts = cg_hosts_read(options->hosts, error);
    if (hosts)
        options->ssh = cg_ssh_backend_new(&(CgSshSettings){
            hosts, options->program, options->shard_rounds, cg_progress_say, timeout});
    return hosts != NULL;
}
