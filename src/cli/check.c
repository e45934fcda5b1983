#include "asm/claim.h"
#include "asm/source-file.h"
#include "base/error.h"
#include "cli/battle-output.h"
#include "cli/commands.h"
#include "cli/rule-options.h"
#include "report/report.h"

#include <glib/gi18n.h>

typedef struct {
    CgRuleOptions rules;
    gboolean listing;
    gboolean json;
    gboolean csv;
    char **files;
} Options;

/* What came of one file. */
typedef struct {
    char *name;
    CgRules rules;
    CgAssembly *assembly; /* NULL if the file cannot be read */
    GError *read_error;
    guint n_errors;
    guint n_warnings;
} Checked;

typedef struct {
    CgTable *warriors;
    CgTable *diagnostics;
    CgTable *listing; /* NULL without --listing */
} Tables;

static void options_clear(Options *options)
{
    cg_rule_options_clear(&options->rules);
    g_strfreev(options->files);
}

static void checked_clear(Checked *checked)
{
    g_free(checked->name);
    g_clear_pointer(&checked->assembly, cg_assembly_unref);
    g_clear_error(&checked->read_error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Checked, checked_clear)

static gboolean parse_options(Options *options, int argc, char **argv, GError **error)
{
    const GOptionEntry entries[] = {
        {"listing", 0, 0, G_OPTION_ARG_NONE, &options->listing, N_("Print the assembled code")},
        {"json", 0, 0, G_OPTION_ARG_NONE, &options->json, N_("Print the result as JSON")},
        {"csv", 0, 0, G_OPTION_ARG_NONE, &options->csv, N_("Print the result as CSV")},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->files, NULL, N_("FILE…")},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(
        context, _("Assembles warriors, and reports their errors and warnings.\n"
                   "Without --hill, each file’s tag and assertions choose its hill."));
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    cg_rule_options_add(&options->rules, context);
    if (!g_option_context_parse(context, &argc, &argv, error))
        return FALSE;
    if (!options->files)
        return cg_fail(error, CG_ERROR_USAGE, _("Name at least one warrior file"));
    if (options->json && options->csv)
        return cg_fail(error, CG_ERROR_USAGE, _("--json and --csv exclude each other"));
    return TRUE;
}

/* Fails only if the options make no valid rules. */
static gboolean check_file(Checked *checked, const Options *options, const char *path,
                           GError **error)
{
    checked->name = g_filename_display_name(path);
    CgSourceFormat format;
    g_autofree char *source = cg_source_read(path, &format, &checked->read_error);
    CgClaim claim;
    if (!cg_rule_options_resolve_source(&options->rules, source, &claim, &checked->rules, error))
        return FALSE;
    if (!source) {
        cg_command_fail(checked->read_error);
        checked->n_errors = 1;
        return TRUE;
    }

    checked->assembly = cg_assemble(source, &checked->rules);
    if (!cg_rule_options_set_rules(&options->rules))
        cg_claim_warn(&claim, checked->assembly);
    cg_warn_of_no_assertion(checked->assembly, &checked->rules);
    GPtrArray *diagnostics = checked->assembly->diagnostics;
    cg_source_warn_of_format(&format, diagnostics);
    for (guint i = 0; i < diagnostics->len; i++)
        checked->n_errors += ((CgDiagnostic *)diagnostics->pdata[i])->severity == CG_SEVERITY_ERROR;
    checked->n_warnings = diagnostics->len - checked->n_errors;
    cg_command_print_diagnostics(diagnostics, checked->name);
    return TRUE;
}

static const CgWarrior *warrior_of(const Checked *checked)
{
    return checked->assembly ? checked->assembly->warrior : NULL;
}

static CgValue *summary_of(const Checked *checked)
{
    const CgWarrior *warrior = warrior_of(checked);
    const CgHill *hill = cg_hill_for_rules(&checked->rules);
    CgValue *file = cg_text(checked->name);
    if (!checked->assembly)
        return cg_phrase("{file}: cannot be read", "file", file);

    CgValue *rules =
        hill ? cg_phrase("hill {name}", "name", cg_text(hill->name)) : cg_phrase("custom rules");
    CgValue *warnings = cg_plural("{n} warning", "{n} warnings", checked->n_warnings);
    if (!warrior)
        return cg_plural("{file}: {n} error, {warnings} ({rules})",
                         "{file}: {n} errors, {warnings} ({rules})", checked->n_errors, "file",
                         file, "warnings", warnings, "rules", rules);
    g_autofree char *name = g_strstrip(g_strdup(warrior->name));
    g_autofree char *author = g_strstrip(g_strdup(warrior->author));
    return cg_plural("{file}: {name} by {author}, {n} instruction, {warnings} ({rules})",
                     "{file}: {name} by {author}, {n} instructions, {warnings} ({rules})",
                     warrior->length, "file", file, "name", cg_text(name), "author",
                     cg_text(author), "warnings", warnings, "rules", rules);
}

static gboolean print_summary(const Checked *checked, gboolean with_listing, GError **error)
{
    g_autoptr(CgValue) summary = summary_of(checked);
    g_autofree char *line = cg_value_render(summary);
    g_autofree char *listing = with_listing && warrior_of(checked)
                                   ? cg_battle_listing(warrior_of(checked), &checked->rules)
                                   : NULL;
    g_autofree char *text = g_strconcat(line, "\n", listing, NULL);
    return cg_command_print(text, error);
}

/* @columns are ids, parted by blanks. */
static CgTable *add_table(CgResult *result, const char *id, CgJsonShape shape, const char *columns)
{
    CgTable *table = cg_result_add_table(result, id, NULL);
    table->shape = shape;
    g_auto(GStrv) ids = g_strsplit(columns, " ", -1);
    for (char **column = ids; *column; column++)
        cg_table_add_column(table, *column, NULL);
    return table;
}

static Tables add_tables(CgResult *result, gboolean with_listing)
{
    Tables tables = {0};
    tables.warriors = add_table(result, "warriors", CG_JSON_LIST,
                                "file ok hill name author length start errors warnings");
    tables.diagnostics = add_table(result, "diagnostics", CG_JSON_NESTED,
                                   "warrior severity line column length message");
    if (with_listing)
        tables.listing =
            add_table(result, "listing", CG_JSON_NESTED, "warrior file offset line instruction");
    return tables;
}

static void add_rows(const Tables *tables, const Checked *checked)
{
    guint index = cg_table_row_count(tables->warriors);
    const CgWarrior *warrior = warrior_of(checked);
    const CgHill *hill = cg_hill_for_rules(&checked->rules);
    cg_table_add(tables->warriors, cg_text(checked->name), cg_boolean(warrior != NULL),
                 hill ? cg_text(hill->name) : NULL);
    if (warrior)
        cg_table_add(tables->warriors, cg_text(warrior->name), cg_text(warrior->author),
                     cg_integer(warrior->length), cg_integer(warrior->start));
    else
        cg_table_add(tables->warriors, NULL, NULL, NULL, NULL);
    cg_table_add(tables->warriors, cg_integer(checked->n_errors), cg_integer(checked->n_warnings));

    if (checked->read_error)
        cg_table_add(tables->diagnostics, cg_integer(index), cg_text("error"), NULL, NULL, NULL,
                     cg_text(checked->read_error->message));
    for (guint i = 0; checked->assembly && i < checked->assembly->diagnostics->len; i++) {
        const CgDiagnostic *diagnostic = checked->assembly->diagnostics->pdata[i];
        cg_table_add(tables->diagnostics, cg_integer(index),
                     cg_text(diagnostic->severity == CG_SEVERITY_ERROR ? "error" : "warning"),
                     cg_integer(diagnostic->line), cg_integer(diagnostic->column),
                     cg_integer(diagnostic->length), cg_text(diagnostic->message));
    }
    for (guint32 i = 0; tables->listing && warrior && i < warrior->length; i++) {
        g_autofree char *text =
            cg_instruction_to_string(&warrior->code[i], checked->rules.core_size);
        cg_table_add(tables->listing, cg_integer(index), cg_text(checked->name), cg_integer(i),
                     cg_integer(warrior->lines[i]), cg_text(text));
    }
}

static gboolean check_files(const Options *options, gboolean *all_good, GError **error)
{
    g_autoptr(CgResult) result = cg_result_new("check");
    result->state = CG_RESULT_FINISHED;
    Tables tables = add_tables(result, options->listing);
    for (char **path = options->files; *path; path++) {
        g_auto(Checked) checked = {0};
        if (!check_file(&checked, options, *path, error))
            return FALSE;
        *all_good &= checked.n_errors == 0;
        if (options->json || options->csv)
            add_rows(&tables, &checked);
        else if (!print_summary(&checked, options->listing, error))
            return FALSE;
    }
    if (!options->json && !options->csv)
        return TRUE;
    g_autofree char *text = options->json
                                ? cg_report_json(result)
                                : cg_report_csv(tables.listing ? tables.listing : tables.warriors);
    return cg_command_print(text, error);
}

int cg_command_check(int argc, char **argv)
{
    g_auto(Options) options = {0};
    g_autoptr(GError) error = NULL;
    gboolean all_good = TRUE;
    if (!parse_options(&options, argc, argv, &error) || !check_files(&options, &all_good, &error))
        return cg_command_fail(error);
    return all_good ? CG_EXIT_DONE : CG_EXIT_FAILURE;
}
