/* The classify command: each warrior's family and class, and the player's corrections. */
#include "base/error.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/paths.h"
#include "experiment/warrior-list.h"
#include "store/classes.h"
#include "studies/by-class.h"
#include "studies/describe.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct {
    char **paths;
    CgRuleOptions rules;
    CgOutput output;
    char *set;
    gboolean reset;
    CgClass given; /* by --set */
} Options;

static void clear_options(Options *options)
{
    g_strfreev(options->paths);
    cg_rule_options_clear(&options->rules);
    g_free(options->set);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, clear_options)

/* A warrior that has been assembled for its own hill. */
typedef struct {
    CgRules rules;
    CgWarriorList *list; /* of it alone */
} Entry;

static void clear_entry(gpointer entry)
{
    cg_warrior_list_free(((Entry *)entry)->list);
}

static gboolean parse_options(Options *options, int argc, char **argv, GError **error)
{
    const GOptionEntry entries[] = {
        {"set", 0, 0, G_OPTION_ARG_STRING, &options->set,
         N_("Correct the class of these warriors, for all later results"), N_("CLASS")},
        {"reset", 0, 0, G_OPTION_ARG_NONE, &options->reset, N_("Take their corrections back")},
        {"json", 0, 0, G_OPTION_ARG_NONE, &options->output.json, N_("Print the result as JSON")},
        {"csv", 0, 0, G_OPTION_ARG_NONE, &options->output.csv, N_("Print the result as CSV")},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->paths, NULL, N_("PATH…")},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(
        context, _("Tells paper from stone and scissors, by what each warrior does when it runs.\n"
                   "Without --hill, each file’s tag and assertions choose its hill."));
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    cg_rule_options_add(&options->rules, context);
    if (!g_option_context_parse(context, &argc, &argv, error))
        return FALSE;
    if (!options->paths)
        return cg_fail(error, CG_ERROR_USAGE, _("Name at least one warrior file"));
    if (options->set && options->reset)
        return cg_fail(error, CG_ERROR_USAGE, _("Give either --set or --reset, not both"));
    return cg_output_check(&options->output, error) &&
           (!options->set || cg_class_parse(options->set, &options->given, error));
}

static void say(const char *sentence)
{
    g_autofree char *printable = cg_text_printable(sentence);
    fprintf(stderr, "%s\n", printable);
}

/* A stored hill's warrior has the @hill_rules, which are NULL for any other. */
static gboolean add_entry(GArray *entries, const CgSource *source, const Options *options,
                          const CgRules *hill_rules, GError **error)
{
    Entry entry = {0};
    CgClaim claim;
    if (hill_rules && !options->rules.hills)
        entry.rules = *hill_rules;
    else if (!cg_rule_options_resolve_source(&options->rules, source->text, &claim, &entry.rules,
                                             error))
        return FALSE;
    g_autoptr(GPtrArray) alone = g_ptr_array_new();
    g_ptr_array_add(alone, (gpointer)source);
    g_autoptr(GError) problem = NULL;
    entry.list = cg_warrior_list_new(&(CgSourceList){.items = alone}, &entry.rules, CG_KEEP_TWINS,
                                     NULL, &problem);
    if (entry.list) {
        g_array_append_val(entries, entry);
    } else if (source->found_in_folder) {
        const char *last_line = strrchr(problem->message, '\n');
        g_autoptr(CgValue) warning =
            cg_phrase("A file was left out. {reason}", "reason",
                      cg_text(last_line ? last_line + 1 : problem->message));
        g_autofree char *sentence = cg_value_render(warning);
        say(sentence);
    } else {
        g_propagate_error(error, g_steal_pointer(&problem));
        return FALSE;
    }
    return TRUE;
}

static GArray *read_entries(CgStore *store, CgSourceList *sources, const Options *options,
                            GError **error)
{
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_array_set_clear_func(entries, clear_entry);
    const CgResources resources = {.rounds = cg_store_rounds(store),
                                   .classes = cg_store_classes(store)};
    for (char **path = options->paths; *path; path++) {
        CgPathReader reader = {store, &resources};
        guint first = sources->items->len;
        if (!cg_read_paths(&reader, sources, (char *[]){*path, NULL}, error))
            return NULL;
        for (guint i = first; i < sources->items->len; i++)
            if (!add_entry(entries, g_ptr_array_index(sources->items, i), options,
                           reader.hill_path ? &reader.hill_rules : NULL, error))
                return NULL;
    }
    if (entries->len > 0)
        return g_steal_pointer(&entries);
    cg_fail(error, CG_ERROR_INPUT, _("None of these files is a warrior"));
    return NULL;
}

static const CgNamedWarrior *warrior_at(const GArray *entries, guint index)
{
    return cg_warrior_list_at(g_array_index(entries, Entry, index).list, 0);
}

static gboolean is_corrected(const CgNamedWarrior *warrior, CgCorrections *corrections)
{
    CgClass given = CG_CLASS_UNKNOWN;
    return cg_corrections_find(corrections, warrior->image, &given);
}

static gboolean has_corrected(const GArray *entries, CgCorrections *corrections)
{
    for (guint i = 0; i < entries->len; i++)
        if (is_corrected(warrior_at(entries, i), corrections))
            return TRUE;
    return FALSE;
}

static CgTable *tabulate(const GArray *entries, CgCorrections *corrections)
{
    CgTable *table = cg_table_new("warriors", cg_phrase("Classes"));
    cg_table_add_column(table, "name", cg_phrase("Warrior"));
    cg_table_add_column(table, "file", cg_phrase("File"));
    cg_add_class_columns(table, "class");
    cg_table_add_column(table, "corrected", NULL);
    cg_table_add_column(table, "found",
                        has_corrected(entries, corrections) ? cg_phrase("By behaviour") : NULL);
    for (guint i = 0; i < entries->len; i++) {
        const CgNamedWarrior *warrior = warrior_at(entries, i);
        const CgRules *rules = &g_array_index(entries, Entry, i).rules;
        CgClass behaviour = cg_class_of(warrior->image, rules, corrections);
        gboolean corrected = is_corrected(warrior, corrections);
        cg_add_warrior_cells(table, warrior);
        cg_add_class_cells(table, behaviour);
        cg_table_add(table, cg_boolean(corrected),
                     cg_class_keyword(corrected ? cg_classify(warrior->image, rules) : behaviour));
    }
    return table;
}

static gboolean classify(CgSourceList *sources, const Options *options, GError **error)
{
    g_autoptr(CgStore) store = cg_store_new(NULL);
    g_autoptr(GArray) entries = read_entries(store, sources, options, error);
    if (!entries)
        return FALSE;
    for (guint i = 0; (options->set || options->reset) && i < entries->len; i++)
        if (!cg_store_correct_class(store, warrior_at(entries, i)->digest,
                                    options->set ? &options->given : NULL, error))
            return FALSE;
    g_autoptr(GError) trouble = NULL;
    g_autoptr(CgCorrections) corrections = cg_store_load_corrections(store, &trouble);
    g_autofree char *problem = cg_store_dup_problem(store);
    if (trouble || problem)
        say(trouble ? trouble->message : problem);
    g_autoptr(CgTable) table = tabulate(entries, corrections);
    return cg_output_write_table(&options->output, table, error);
}

int cg_command_classify(int argc, char **argv)
{
    g_auto(Options) options = {0};
    g_autoptr(GError) error = NULL;
    CgSourceList sources;
    cg_source_list_init(&sources);
    gboolean done =
        parse_options(&options, argc, argv, &error) && classify(&sources, &options, &error);
    cg_source_list_clear(&sources);
    return done ? CG_EXIT_DONE : cg_command_fail(error);
}
