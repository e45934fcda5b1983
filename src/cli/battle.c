#include "asm/assembler.h"
#include "asm/source-file.h"
#include "cli/battle-output.h"
#include "cli/commands.h"

#include <glib/gi18n.h>

/* pMARS's status for a warrior that cannot be read or does not assemble. */
#define EXIT_BAD_WARRIOR 3

/* Standard input, which holds one warrior after another. */
typedef struct {
    char *text;
    const char *next;
} Input;

static char *read_from_input(Input *input, const char *name, CgSourceFormat *format, GError **error)
{
    if (!input->text)
        input->next = input->text = cg_source_read_stream(stdin, name, format, error);
    if (!input->text)
        return NULL;

    /* Blank lines stand in for the warriors before it, so that diagnostics count from the top. */
    GString *source = g_string_new(NULL);
    for (const char *p = input->text; p < input->next; p++)
        if (*p == '\n')
            g_string_append_c(source, '\n');
    const char *end = cg_source_next_warrior(input->next);
    g_string_append_len(source, input->next, end - input->next);
    input->next = end;
    return g_string_free(source, FALSE);
}

/* NULL after the errors are printed. */
static CgWarrior *load_warrior(const CgBattleOptions *options, const char *file, Input *input)
{
    const char *name = file ? file : _("standard input");
    g_autoptr(GError) error = NULL;
    CgSourceFormat format = {0};
    g_autofree char *source = file ? cg_source_read(file, &format, &error)
                                   : read_from_input(input, name, &format, &error);
    if (!source) {
        cg_command_fail(error);
        fputs("Error: unable to read the warrior\n", stderr);
        return NULL;
    }
    g_autoptr(CgAssembly) assembly =
        cg_assemble_for_match(source, &options->rules, options->n_warriors, options->rounds);
    cg_source_warn_of_format(&format, assembly->diagnostics);
    cg_command_print_diagnostics(assembly->diagnostics, name);
    /* Scripts look for pMARS's words, so they are not translated. */
    const CgDiagnostic *first = cg_assembly_first_error(assembly);
    if (first)
        fprintf(stderr, "Error in line %u\n", first->line);
    return assembly->warrior ? cg_warrior_ref(assembly->warrior) : NULL;
}

/* Like pMARS it lists the warriors up to the first bad one, but it checks them all. */
static gboolean load_warriors(const CgBattleOptions *options, GPtrArray *warriors,
                              GString *listings)
{
    Input input = {0};
    for (guint i = 0; i < options->n_warriors; i++) {
        CgWarrior *warrior = load_warrior(options, options->files[i], &input);
        if (!warrior)
            continue;
        if (!options->brief && warriors->len == i) {
            g_autofree char *listing =
                (options->load_file ? cg_battle_load_file : cg_battle_listing)(warrior,
                                                                               &options->rules);
            g_string_append(listings, listing);
        }
        g_ptr_array_add(warriors, warrior);
    }
    g_free(input.text);
    return warriors->len == options->n_warriors;
}

static int print(const char *text)
{
    g_autoptr(GError) error = NULL;
    return cg_command_print(text, &error) ? CG_EXIT_DONE : cg_command_fail(error);
}

int cg_command_battle(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    g_auto(CgBattleOptions) options;
    if (!cg_battle_options_parse(&options, (const char *const *)argv + 1, stdin, &error))
        return cg_command_fail(error);
    if (options.help) {
        g_autofree char *help = cg_battle_options_help(g_get_prgname());
        return print(help);
    }

    g_autoptr(GPtrArray) loaded = g_ptr_array_new_with_free_func((GDestroyNotify)cg_warrior_unref);
    g_autoptr(GString) listings = g_string_new(NULL);
    gboolean all_loaded = load_warriors(&options, loaded, listings);
    int status = print(listings->str);
    CgWarrior *const *warriors = all_loaded ? (CgWarrior *const *)loaded->pdata : NULL;
    CgBattleTally tallies[CG_MAX_WARRIORS] = {0};
    if (all_loaded && status == CG_EXIT_DONE && options.rounds > 0 && !options.load_file) {
        if (!cg_battle_play(&options, warriors, tallies, &error))
            return cg_command_fail(error);
        g_autofree char *results = cg_battle_results(&options, warriors, tallies);
        status = print(results);
    }
    if (options.query >= 0)
        return cg_battle_answer(&options, warriors, tallies);
    return all_loaded ? status : EXIT_BAD_WARRIOR;
}
