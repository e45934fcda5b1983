/* The history command: lists, reopens, reruns, restores and prunes what the store holds. */
#include "store/history.h"
#include "asm/source-file.h"
#include "base/error.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/history-lists.h"
#include "cli/merge.h"
#include "cli/rule-options.h"
#include "cli/run.h"
#include "store/cache.h"
#include "store/versions.h"
#include "studies/winner.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#define MEGABYTE G_GINT64_CONSTANT(1000000)

typedef struct {
    char **operands;
    char *limit;
    gboolean rerun;
    gboolean delete;
    gboolean versions;
    char *search;
    char *note;
    char *restore;
    char *destination;
    char *prune;
    CgRunOptions run;
    CgOutput output;
} Options;

static void clear_options(Options *options)
{
    g_strfreev(options->operands);
    g_free(options->limit);
    g_free(options->search);
    g_free(options->note);
    g_free(options->restore);
    g_free(options->destination);
    g_free(options->prune);
    cg_run_options_clear(&options->run);
    cg_output_clear(&options->output);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, clear_options)

static gboolean take_prune(const char *name, const char *value, gpointer data, GError **error)
{
    Options *options = data;
    g_free(options->prune);
    options->prune = g_strdup(value ? value : "0");
    return TRUE;
}

static gboolean parse_options(Options *options, int argc, char **argv, GError **error)
{
    const GOptionEntry entries[] = {
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->operands, NULL,
         N_("[ID]")},
        {"limit", 0, 0, G_OPTION_ARG_STRING, &options->limit, N_("List only the newest N"), "N"},
        {"rerun", 0, 0, G_OPTION_ARG_NONE, &options->rerun,
         N_("Run measurement ID again, from the sources that it used"), NULL},
        {"delete", 0, 0, G_OPTION_ARG_NONE, &options->delete, N_("Delete measurement ID"), NULL},
        {"versions", 0, 0, G_OPTION_ARG_NONE, &options->versions,
         N_("List the warriors that have versions, or the versions of the file named"), NULL},
        {"search", 0, 0, G_OPTION_ARG_FILENAME, &options->search,
         N_("List only the measurements, or versions, that have these words"), N_("WORDS")},
        {"note", 0, 0, G_OPTION_ARG_FILENAME, &options->note,
         N_("Write a note on the version named, such as stone.red@3, or on a file as it is now"),
         N_("TEXT")},
        {"restore", 0, 0, G_OPTION_ARG_FILENAME, &options->restore,
         N_("Print a past version, such as stone.red@3"), N_("VERSION")},
        {"output", 0, 0, G_OPTION_ARG_FILENAME, &options->destination,
         N_("Write that version, or the winner of search ID, to a file"), N_("FILE")},
        {"prune", 0, G_OPTION_FLAG_OPTIONAL_ARG, G_OPTION_ARG_CALLBACK, take_prune,
         N_("Forget played rounds, down to this size (default: 0); the history stays"), N_("MB")},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(context, _("List past measurements, or reopen the one with ID."));
    g_option_context_set_main_group(context, g_option_group_new(NULL, NULL, NULL, options, NULL));
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    cg_run_options_add(&options->run, context);
    cg_output_add_options(&options->output, context);
    return g_option_context_parse(context, &argc, &argv, error);
}

static gboolean check_options(const Options *options, GError **error)
{
    const CgOutput *output = &options->output;
    guint n_operands = options->operands ? g_strv_length(options->operands) : 0;
    gboolean stands_alone = options->restore || options->prune;
    gboolean shows_result =
        n_operands > 0 && !options->versions && !options->delete &&!options->note;
    gboolean lists = options->versions || (n_operands == 0 && !stands_alone);
    const struct {
        gboolean wrong;
        const char *message;
    } rules[] = {
        {options->rerun + options->delete + options->versions + !!options->restore +
                 !!options->prune + !!options->note >
             1,
         _("Give only one of --rerun, --delete, --versions, --note, --restore and --prune")},
        {n_operands > (stands_alone ? 0U : 1U), _("There are too many arguments")},
        {n_operands == 0 && (options->rerun || options->delete),
         _("Give the ID of a measurement. “coregauge-cli history” lists them.")},
        {n_operands == 0 && options->note,
         _("--note goes with a version, such as stone.red@3, or with a file")},
        {options->search && !lists, _("--search goes with a list")},
        {options->destination && !options->restore && !shows_result,
         _("--output goes with --restore, or with the ID of a tuning or an evolution")},
        {(options->run.threads || options->run.no_cache) && !options->rerun,
         _("--threads and --no-cache go with --rerun")},
        {cg_remote_options_are_given(&options->run.remote) && !options->rerun,
         _("The options for other machines go with --rerun")},
        {options->limit && !lists, _("--limit goes with a list")},
        {(output->chart || output->report || output->selected) && !shows_result,
         _("--chart, --report and --select go with the ID of a measurement to show")},
        {(output->json || output->csv) && !shows_result && !lists,
         _("--json and --csv go with a list or a result")},
    };
    for (guint i = 0; i < G_N_ELEMENTS(rules); i++)
        if (rules[i].wrong)
            return cg_fail(error, CG_ERROR_USAGE, "%s", rules[i].message);
    return cg_output_check(output, error) &&
           (!options->destination || cg_check_destination(options->destination, error));
}

static gboolean prune(CgStore *store, const char *size, GError **error)
{
    guint32 megabytes = 0;
    if (!cg_option_number("prune", size, 0, G_MAXUINT32, &megabytes, error))
        return FALSE;
    gint64 before = cg_store_cache_size(store, error);
    if (before < 0 || !cg_store_prune_cache(store, megabytes * MEGABYTE, error))
        return FALSE;
    gint64 after = cg_store_cache_size(store, error);
    if (after < 0)
        return FALSE;
    g_autofree char *was = g_format_size((guint64)before);
    g_autofree char *is = g_format_size((guint64)after);
    g_autofree char *line =
        g_strdup_printf(_("The played rounds took %s, and now take %s.\n"), was, is);
    return cg_command_print(line, error);
}

static gboolean write_version(CgStore *store, const char *source, const char *path, GError **error)
{
    CgSourceFormat format = {0};
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        g_autofree char *present = cg_source_read(path, &format, error);
        guint number = present ? cg_store_record_version(store, path, present, error) : 0;
        if (number == 0)
            return FALSE;
        g_autofree char *name = cg_version_name(path, number);
        g_autofree char *printable = cg_text_printable(name);
        fprintf(stderr, _("The text that the file held is kept as %s.\n"), printable);
    }
    return cg_source_write(path, source, &format, error) &&
           cg_store_record_version(store, path, source, error) != 0;
}

static gboolean restore(CgStore *store, const Options *options, GError **error)
{
    g_autofree char *file = NULL;
    guint number = 0;
    if (!cg_version_name_parse(options->restore, &file, &number))
        return cg_fail(error, CG_ERROR_USAGE,
                       _("--restore takes a version, such as stone.red@3, not “%s”"),
                       options->restore);
    g_autofree char *source = cg_store_load_version(store, file, number, error);
    if (!source)
        return FALSE;
    if (options->destination)
        return write_version(store, source, options->destination, error);
    g_autofree char *printable = cg_text_printable(source);
    return cg_command_print(isatty(STDOUT_FILENO) ? printable : source, error);
}

static gboolean write_note(CgStore *store, const char *name, const char *note, GError **error)
{
    g_autofree char *file = NULL;
    guint number = 0;
    if (cg_version_name_parse(name, &file, &number))
        return cg_store_set_note(store, file, number, note, error);
    g_autofree char *source = cg_source_read(name, NULL, error);
    number = source ? cg_store_record_version(store, name, source, error) : 0;
    return number != 0 && cg_store_set_note(store, name, number, note, error);
}

static int status_of(gboolean done)
{
    return done ? CG_EXIT_DONE : CG_EXIT_FAILURE;
}

static CgExperiment *load_experiment(CgStore *store, gint64 id, const Options *options,
                                     GError **error)
{
    g_autoptr(CgExperiment) experiment = cg_store_load_experiment(store, id, error);
    if (experiment && options->destination && !cg_experiment_searches(experiment)) {
        cg_fail(error, CG_ERROR_USAGE,
                _("Measurement %lld is no tuning or evolution, so --output has no winner to write"),
                (long long)id);
        return NULL;
    }
    return g_steal_pointer(&experiment);
}

static gboolean rerun(CgStore *store, gint64 id, Options *options, GError **error)
{
    CgResources resources;
    if (!cg_run_options_resolve(&options->run, store, &resources, error))
        return FALSE;
    g_autoptr(CgExperiment) experiment = load_experiment(store, id, options, error);
    if (experiment && options->run.remote.slurm)
        return cg_begin_job_array(experiment, &options->run, &resources, &options->output, error);
    g_autoptr(CgResult) result =
        experiment ? cg_run_experiment(experiment, &resources, store, &options->output, error)
                   : NULL;
    return result && result->state == CG_RESULT_FINISHED;
}

static gboolean reopen(CgStore *store, gint64 id, const Options *options, GError **error)
{
    g_autoptr(CgResult) result = cg_store_load_result(store, id, error);
    if (!result)
        return FALSE;
    if (!options->destination)
        return cg_output_write(&options->output, result, error);
    g_autoptr(CgExperiment) experiment = load_experiment(store, id, options, error);
    if (experiment && !cg_result_has_winner(result))
        return cg_fail(error, CG_ERROR_INPUT,
                       _("Measurement %lld ended before it had a winner. Add --rerun."),
                       (long long)id);
    return experiment && cg_run_report(experiment, result, store, 0, &options->output, error);
}

static int act_on_measurement(CgStore *store, Options *options, GError **error)
{
    gint64 id = 0;
    if (!g_ascii_string_to_signed(options->operands[0], 10, 0, G_MAXINT64, &id, NULL))
        return status_of(cg_fail(error, CG_ERROR_USAGE,
                                 _("“%s” is not the ID of a measurement. For a warrior’s past, "
                                   "add --versions."),
                                 options->operands[0]));
    options->output.winner = options->destination;
    if (options->rerun)
        return status_of(rerun(store, id, options, error));
    if (options->delete)
        return status_of(cg_store_delete_measurement(store, id, error));
    return status_of(reopen(store, id, options, error));
}

static int act(CgStore *store, Options *options, GError **error)
{
    const char *operand = options->operands ? options->operands[0] : NULL;
    guint32 limit = 0;
    if (!cg_option_number("limit", options->limit, 1, G_MAXUINT32, &limit, error))
        return CG_EXIT_FAILURE;
    if (options->prune)
        return status_of(prune(store, options->prune, error));
    if (options->restore)
        return status_of(restore(store, options, error));
    if (options->note)
        return status_of(write_note(store, operand, options->note, error));
    g_autofree char *search = options->search ? g_utf8_make_valid(options->search, -1) : NULL;
    if (options->versions)
        return status_of(cg_print_versions(store, operand, search, limit, &options->output, error));
    if (operand)
        return act_on_measurement(store, options, error);
    return status_of(cg_print_measurements(store, search, limit, &options->output, error));
}

int cg_command_history(int argc, char **argv)
{
    g_auto(Options) options = {0};
    g_autoptr(GError) error = NULL;
    if (!parse_options(&options, argc, argv, &error) || !check_options(&options, &error))
        return cg_command_fail(error);
    g_autoptr(CgStore) store = cg_store_new(NULL);
    int status = act(store, &options, &error);

    /* A rerun has said it among its warnings. */
    g_autofree char *problem = options.rerun && !error ? NULL : cg_store_dup_problem(store);
    if (problem && !(error && strstr(error->message, problem))) {
        g_autofree char *printable = cg_text_printable(problem);
        fprintf(stderr, "%s\n", printable);
    }
    return error ? cg_command_fail(error) : status;
}
