/* `hill ACTION …`: makes, shows, challenges and changes stored hills. */
#include "base/error.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/hill-options.h"
#include "cli/merge.h"
#include "cli/paths.h"
#include "cli/watch.h"
#include "experiment/hill-choice.h"
#include "store/hill-changes.h"
#include "store/hill-experiments.h"
#include "studies/describe.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define MOST_REMARKS 10

static gboolean print_hills(const CgHillOptions *options, const char *only, GError **error)
{
    g_autoptr(GPtrArray) entries = cg_store_list_hills(options->store, error);
    if (!entries)
        return FALSE;
    if (entries->len == 0 && !options->output.json && !options->output.csv)
        return cg_command_print(
            _("There are no hills yet. “coregauge-cli hill create NAME FOLDER” makes one.\n"),
            error);
    g_autoptr(CgTable) table = cg_table_new("hills", cg_phrase("Hills"));
    cg_table_add_column(table, "name", cg_phrase("Name"));
    cg_table_add_column(table, "hill", cg_phrase("Rules"));
    cg_table_add_column(table, "warriors", cg_phrase("Warriors"));
    cg_table_add_column(table, "size", cg_phrase("Size"));
    for (guint i = 0; i < entries->len; i++) {
        const CgHillEntry *entry = g_ptr_array_index(entries, i);
        if (!only || g_str_equal(only, entry->name))
            cg_table_add(table, cg_text(entry->name), cg_describe_hill(&entry->rules),
                         cg_integer(entry->n_warriors),
                         entry->size > 0 ? cg_integer(entry->size) : NULL);
    }
    return cg_output_write_table(&options->output, table, error);
}

/* People get @sentence, which it takes, and programs the hill's line of the list. */
static gboolean confirm(const CgHillOptions *options, CgValue *sentence, GError **error)
{
    g_autofree char *text = cg_value_render(sentence);
    g_autofree char *line = g_strconcat(text, "\n", NULL);
    cg_value_unref(sentence);
    return options->output.json || options->output.csv
               ? print_hills(options, options->operands[0], error)
               : cg_command_print(line, error);
}

static gboolean confirm_count(const CgHillOptions *options, const CgStoredHill *hill,
                              GError **error)
{
    return confirm(options,
                   cg_plural("The hill {hill} now has {n} warrior.",
                             "The hill {hill} now has {n} warriors.", hill->warriors.items->len,
                             "hill", cg_text(hill->name)),
                   error);
}

static void print_remark(const char *remark)
{
    g_autofree char *printable = cg_text_printable(remark);
    fprintf(stderr, "%s\n", printable);
}

/* Takes @sentence, which may be NULL. */
static void print_sentence(CgValue *sentence)
{
    g_autofree char *remark = cg_value_render(sentence);
    if (sentence)
        print_remark(remark);
    cg_value_unref(sentence);
}

static void print_remarks(const GPtrArray *remarks, gboolean all)
{
    guint n_shown = all ? remarks->len : MIN(remarks->len, MOST_REMARKS);
    for (guint i = 0; i < n_shown; i++)
        print_remark(g_ptr_array_index(remarks, i));
    guint rest = remarks->len - n_shown;
    if (rest > 0)
        fprintf(stderr,
                ngettext("%u more file was left out.\n", "%u more files were left out.\n", rest),
                rest);
}

static gboolean read_paths(const CgHillOptions *options, CgSourceList *sources, GError **error)
{
    CgPathReader reader = {options->store, &options->resources};
    return cg_read_paths(&reader, sources, options->operands + 1, error);
}

/* FALSE with no error means that it was stopped. */
static gboolean report(const CgHillOptions *options, const CgExperiment *experiment,
                       const CgResult *result, gint64 id, GError **error)
{
    return cg_run_report(experiment, result, options->run.no_cache ? NULL : options->store, id,
                         &options->output, error) &&
           result->state == CG_RESULT_FINISHED;
}

static CgExperiment *experiment_for(const CgHillOptions *options, const CgStoredHill *hill,
                                    const CgSource *challenger, GError **error)
{
    g_autoptr(CgExperiment) experiment = cg_stored_hill_experiment(hill, challenger);
    return cg_hill_options_apply(options, experiment, error) ? g_steal_pointer(&experiment) : NULL;
}

/* What joining a hill has come to. */
typedef struct {
    GPtrArray *pushed_off; /* names */
    double rounds_played;
} Admission;

static void clear_admission(Admission *admission)
{
    g_ptr_array_unref(admission->pushed_off);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Admission, clear_admission)

static gboolean admit(const CgHillOptions *options, CgStoredHill *hill, const CgSourceList *sources,
                      Admission *admission, GError **error)
{
    g_autoptr(GPtrArray) remarks = g_ptr_array_new_with_free_func(g_free);
    if (!cg_stored_hill_add(hill, sources, remarks, NULL, error))
        return FALSE;
    print_remarks(remarks, options->output.verbose);
    if (cg_stored_hill_is_overfull(hill)) {
        g_autoptr(CgExperiment) experiment = experiment_for(options, hill, NULL, error);
        g_autoptr(CgResult) standings =
            experiment ? cg_play_standings(experiment, &options->resources, error) : NULL;
        if (!standings)
            return FALSE;
        admission->rounds_played =
            cg_named_values_find(standings->figures, "rounds_played")->number;
        cg_stored_hill_trim(hill, standings, admission->pushed_off);
    }
    return cg_store_save_hill(options->store, hill, error);
}

static void note_admission(CgResult *result, const Admission *admission)
{
    for (guint i = 0; i < result->figures->len; i++) {
        CgNamedValue *figure = &g_array_index(result->figures, CgNamedValue, i);
        if (g_str_equal(figure->name, "rounds_played")) {
            g_autoptr(CgValue) own = figure->value;
            figure->value = cg_integer((gint64)(own->number + admission->rounds_played));
        }
    }
    CgTable *table = cg_result_add_table(result, "pushed_off", cg_phrase("Pushed off"));
    table->shape = CG_JSON_LIST;
    table->detail = TRUE;
    cg_table_add_column(table, "name", cg_phrase("Warrior"));
    for (guint i = 0; i < admission->pushed_off->len; i++)
        cg_table_add(table, cg_text(g_ptr_array_index(admission->pushed_off, i)));
    if (admission->pushed_off->len > 0)
        cg_result_note(result, "pushed_off", cg_describe_pushed_off(admission->pushed_off));
}

/* A new hill that cannot be played, as with --exact and LDP, is not left behind. */
static gboolean show_standings(const CgHillOptions *options, CgStoredHill *hill,
                               const Admission *founders, GError **error)
{
    gint64 id = 0;
    g_autoptr(CgExperiment) experiment = experiment_for(options, hill, NULL, error);
    if (experiment && options->run.remote.slurm)
        return cg_begin_job_array(experiment, &options->run, &options->resources, &options->output,
                                  error);
    g_autoptr(CgResult) result =
        experiment ? cg_watch_measurement(experiment, &options->resources, &id, error) : NULL;
    if (!result && founders)
        cg_store_delete_hill(options->store, hill->name, NULL);
    if (!result)
        return FALSE;
    if (!options->run.no_cache)
        cg_store_keep_standings(options->store, hill, result);
    if (founders)
        note_admission(result, founders);
    return report(options, experiment, result, id, error);
}

static void print_choice(const CgExperiment *founders)
{
    CgHillChoice choice = cg_choose_hill(&founders->warriors, founders->rules.pmars);
    print_sentence(cg_hill_choice_reason(&choice, founders));
    print_sentence(cg_hill_choice_warning(&choice, founders));
}

static gboolean set_up(const CgHillOptions *options, CgStoredHill *hill, CgExperiment *founders,
                       GError **error)
{
    CgPathReader reader = {options->store, &options->resources};
    if (!cg_option_number("size", options->size, 1, CG_MAX_HILL_WARRIORS, &hill->size, error) ||
        !cg_option_number("rounds", options->rounds, 1, CG_MAX_ROUNDS, &hill->rounds, error) ||
        !cg_option_number("seed", options->seed, 0, G_MAXUINT32, &hill->seed, error) ||
        !cg_rule_options_resolve(&options->rules, NULL, &founders->rules, error) ||
        !cg_read_paths(&reader, &founders->warriors, options->operands + 1, error) ||
        !cg_settle_rules(&reader, &options->rules, founders, error))
        return FALSE;
    if (founders->warriors_chose)
        print_choice(founders);
    hill->rules = founders->rules;
    if (options->exact)
        hill->rounds = cg_case_count(&hill->rules);
    return TRUE;
}

static gboolean create(const CgHillOptions *options, CgStoredHill *hill, GError **error)
{
    g_autoptr(CgExperiment) founders = cg_experiment_new("hill");
    g_auto(Admission) admission = {g_ptr_array_new_with_free_func(g_free)};
    return set_up(options, hill, founders, error) &&
           admit(options, hill, &founders->warriors, &admission, error) &&
           show_standings(options, hill, &admission, error);
}

static gboolean show(const CgHillOptions *options, CgStoredHill *hill, GError **error)
{
    return show_standings(options, hill, NULL, error);
}

static gboolean submit(const CgHillOptions *options, CgStoredHill *hill, const CgSource *challenger,
                       CgResult *result, GError **error)
{
    g_auto(Admission) admission = {g_ptr_array_new_with_free_func(g_free)};
    gboolean has_room = cg_stored_hill_has_room(hill, result);
    if (has_room &&
        !(cg_stored_hill_submit(hill, challenger, result, admission.pushed_off, error) &&
          cg_store_save_hill(options->store, hill, error)))
        return FALSE;
    g_autofree char *name = cg_text_shell_word(hill->name);
    cg_result_figure(result, "submitted", cg_boolean(has_room));
    cg_result_note(result, "submitted",
                   has_room ? cg_phrase("It is on the hill now. To take that back: coregauge-cli "
                                        "hill undo {hill}",
                                        "hill", cg_text(name))
                            : cg_describe_no_room(hill));
    note_admission(result, &admission);
    return TRUE;
}

static gboolean challenge(const CgHillOptions *options, CgStoredHill *hill, GError **error)
{
    g_auto(CgSourceList) sources;
    cg_source_list_init(&sources);
    if (!read_paths(options, &sources, error))
        return FALSE;
    const CgSource *challenger = g_ptr_array_index(sources.items, 0);
    if (challenger->found_in_folder)
        return cg_fail(error, CG_ERROR_USAGE,
                       _("%s: a challenger is one file. “coregauge-cli hill add” takes several."),
                       options->operands[1]);
    g_autoptr(CgExperiment) experiment = cg_stored_hill_check_fit(hill, &sources, error)
                                             ? experiment_for(options, hill, challenger, error)
                                             : NULL;
    if (experiment && options->run.remote.slurm)
        return cg_begin_job_array(experiment, &options->run, &options->resources, &options->output,
                                  error);
    gint64 id = 0;
    g_autoptr(CgResult) result =
        experiment ? cg_watch_measurement(experiment, &options->resources, &id, error) : NULL;
    gboolean submits = result && options->submit && result->state == CG_RESULT_FINISHED;
    return result && (!submits || submit(options, hill, challenger, result, error)) &&
           report(options, experiment, result, id, error);
}

static gboolean add(const CgHillOptions *options, CgStoredHill *hill, GError **error)
{
    g_auto(CgSourceList) sources;
    cg_source_list_init(&sources);
    g_auto(Admission) admission = {g_ptr_array_new_with_free_func(g_free)};
    if (!read_paths(options, &sources, error) || !admit(options, hill, &sources, &admission, error))
        return FALSE;
    if (admission.pushed_off->len > 0)
        print_sentence(cg_describe_pushed_off(admission.pushed_off));
    return confirm_count(options, hill, error);
}

static gboolean remove_warriors(const CgHillOptions *options, CgStoredHill *hill, GError **error)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    for (char **name = options->operands + 1; *name; name++) {
        const CgSource *source = cg_stored_hill_find(hill, *name, error);
        if (!source)
            return FALSE;
        g_ptr_array_add(files, g_strdup(source->file));
    }
    for (guint i = 0; i < files->len; i++)
        cg_stored_hill_remove(hill, g_ptr_array_index(files, i));
    return cg_store_save_hill(options->store, hill, error) && confirm_count(options, hill, error);
}

static gboolean undo(const CgHillOptions *options, CgStoredHill *hill, GError **error)
{
    g_autoptr(CgStoredHill) earlier = cg_store_undo_hill(options->store, hill, error)
                                          ? cg_store_load_hill(options->store, hill->name, error)
                                          : NULL;
    return earlier && confirm_count(options, earlier, error);
}

static gboolean export(const CgHillOptions *options, CgStoredHill *hill, GError **error)
{
    const char *folder = options->operands[1];
    return cg_stored_hill_export(hill, folder, error) &&
           confirm(options, cg_describe_export(hill, folder), error);
}

static gboolean delete_hill(const CgHillOptions *options, CgStoredHill *unread, GError **error)
{
    const char *name = options->operands[0];
    return cg_store_delete_hill(options->store, name, error) &&
           confirm(options, cg_phrase("The hill {hill} is deleted.", "hill", cg_text(name)), error);
}

static gboolean list(const CgHillOptions *options, CgStoredHill *none, GError **error)
{
    return print_hills(options, NULL, error);
}

typedef struct {
    const char *name;
    gboolean (*act)(const CgHillOptions *options, CgStoredHill *hill, GError **error);
    CgStoredHill *(*open)(CgStore *store, const char *name, GError **error); /* may be NULL */
    guint least_operands;
    guint most_operands;
    CgHillOptionSet options;
    const char *operands;
    const char *summary;
} Action;

#define MEASURES (CG_HILL_PLAYS | CG_HILL_TAKES_BUDGET)

static const Action actions[] = {
    {"create", create, cg_store_new_hill, 1, G_MAXUINT, MEASURES | CG_HILL_TAKES_RULES,
     N_("NAME [PATH…]"), N_("Make a hill from files and folders, and show it")},
    {"show", show, cg_store_load_hill, 1, 1, MEASURES, N_("NAME"), N_("Show the standings")},
    {"challenge", challenge, cg_store_load_hill, 2, 2, MEASURES | CG_HILL_TAKES_SUBMIT,
     N_("NAME WARRIOR"), N_("Find a warrior’s place, and with --submit take it")},
    {"add", add, cg_store_load_hill, 2, G_MAXUINT, CG_HILL_PLAYS, N_("NAME PATH…"),
     N_("Add warriors; a full hill keeps the best")},
    {"remove", remove_warriors, cg_store_load_hill, 2, G_MAXUINT, 0, N_("NAME WARRIOR…"),
     N_("Remove warriors, by file or by name")},
    {"undo", undo, cg_store_load_hill, 1, 1, 0, N_("NAME"),
     N_("Take back the last submit, add or remove")},
    {"export", export, cg_store_load_hill, 2, 2, 0, N_("NAME FOLDER"),
     N_("Write each warrior to a file")},
    {"delete", delete_hill, NULL, 1, 1, 0, N_("NAME"), N_("Delete the hill")},
    {"list", list, NULL, 0, 0, 0, NULL, N_("List the hills")},
};

static gboolean check_version(const CgHillOptions *options, const CgStoredHill *hill,
                              GError **error)
{
    CgPmars wanted = hill->rules.pmars;
    if (hill->id == 0 || !options->rules.pmars)
        return TRUE;
    return cg_pmars_choose(options->rules.pmars, &wanted, error) &&
           (wanted == hill->rules.pmars ||
            cg_fail(error, CG_ERROR_INPUT,
                    _("The hill “%s” was made for the other version of pMARS"), hill->name));
}

static gboolean run_action(const Action *action, int argc, char **argv, GError **error)
{
    g_auto(CgHillOptions) options = {0};
    if (!cg_hill_options_parse(&options, action->options, action->operands, _(action->summary),
                               argc, argv, error))
        return FALSE;
    guint n_operands = g_strv_length(options.operands);
    if (n_operands < action->least_operands || n_operands > action->most_operands)
        return cg_fail(error, CG_ERROR_USAGE, _("Usage: %s %s"), g_get_prgname(),
                       action->operands ? _(action->operands) : "");
    if (options.run.remote.slurm && action->act != show &&
        (action->act != challenge || options.submit))
        return cg_fail(error, CG_ERROR_USAGE,
                       _("A Slurm job cannot change a hill. Use it to show or to challenge one."));
    g_autoptr(CgStoredHill) hill =
        action->open ? action->open(options.store, options.operands[0], error) : NULL;
    gboolean done = (!action->open || (hill && check_version(&options, hill, error))) &&
                    action->act(&options, hill, error);

    /* A result has said it among its warnings. */
    gboolean is_said = done && (action->options & CG_HILL_TAKES_BUDGET);
    g_autofree char *problem = is_said ? NULL : cg_store_dup_problem(options.store);
    if (problem)
        print_remark(problem);
    return done;
}

static char *list_actions(void)
{
    GString *text = g_string_new(_("Usage: coregauge-cli hill ACTION [OPTION…]"));
    g_string_append_c(text, '\n');
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
        g_autofree char *usage = g_strjoin(
            " ", actions[i].name, actions[i].operands ? _(actions[i].operands) : NULL, NULL);
        g_string_append_printf(text, "\n  %s%*s %s", usage,
                               (int)MAX(24 - g_utf8_strlen(usage, -1), 0), "",
                               _(actions[i].summary));
    }
    return g_string_free(text, FALSE);
}

static gboolean run(int argc, char **argv, GError **error)
{
    g_autofree char *usage = list_actions();
    if (argc < 2)
        return cg_fail(error, CG_ERROR_USAGE, "%s", usage);
    if (g_str_equal(argv[1], "--help") || g_str_equal(argv[1], "-h"))
        return cg_command_print(usage, error) && cg_command_print("\n", error);
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
        if (g_str_equal(argv[1], actions[i].name)) {
            g_autofree char *name = g_strconcat("coregauge-cli hill ", argv[1], NULL);
            g_set_prgname(name);
            return run_action(&actions[i], argc - 1, argv + 1, error);
        }
    }
    return cg_fail(error, CG_ERROR_USAGE, _("There is no action “%s”.\n\n%s"), argv[1], usage);
}

int cg_command_hill(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    if (run(argc, argv, &error))
        return CG_EXIT_DONE;
    return error ? cg_command_fail(error) : CG_EXIT_FAILURE;
}
