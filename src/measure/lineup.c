#include "measure/lineup.h"

#include "asm/assembler.h"
#include "base/error.h"

#include <glib/gi18n.h>

CgFighter *cg_fighter_new(const CgEntrant *entrant, CgWarrior *warrior)
{
    CgFighter *fighter = g_new0(CgFighter, 1);
    fighter->entrant = entrant;
    fighter->warrior = cg_warrior_ref(warrior);
    fighter->digest = cg_warrior_digest(warrior);
    gboolean nameless = g_str_equal(warrior->name, "Unknown");
    fighter->name =
        nameless ? g_filename_display_basename(entrant->file) : g_strstrip(g_strdup(warrior->name));
    return fighter;
}

void cg_fighter_free(CgFighter *fighter)
{
    cg_warrior_unref(fighter->warrior);
    g_free(fighter->digest);
    g_free(fighter->name);
    g_free(fighter);
}

static void clear_left_out(gpointer data)
{
    g_free(((CgLeftOut *)data)->reason);
}

void cg_lineup_free(CgLineup *lineup)
{
    g_ptr_array_unref(lineup->fighters);
    g_array_unref(lineup->left_out);
    g_free(lineup);
}

/* Adds to @problems, one line each, what keeps the entrant from playing. */
static CgFighter *assemble(const CgEntrant *entrant, const CgRules *rules, GPtrArray *problems)
{
    if (!entrant->source) {
        g_ptr_array_add(problems, g_strdup(entrant->problem));
        return NULL;
    }
    g_autoptr(CgAssembly) assembly = cg_assemble(entrant->source, rules);
    if (assembly->warrior && assembly->warrior->length > 0) {
        CgFighter *fighter = cg_fighter_new(entrant, assembly->warrior);
        fighter->second_warrior_line = assembly->second_warrior_line;
        return fighter;
    }
    if (assembly->warrior)
        g_ptr_array_add(problems, g_strdup_printf(_("%s: error: the file holds no instructions"),
                                                  entrant->file));
    for (guint i = 0; i < assembly->diagnostics->len; i++) {
        const CgDiagnostic *diagnostic = g_ptr_array_index(assembly->diagnostics, i);
        if (diagnostic->severity == CG_SEVERITY_ERROR)
            g_ptr_array_add(problems, cg_diagnostic_format(diagnostic, entrant->file));
    }
    return NULL;
}

static char *with_file_name(const CgFighter *fighter, guint index)
{
    g_autofree char *file = g_filename_display_basename(fighter->entrant->file);
    gsize length = strlen(fighter->name);
    gboolean says_name = g_ascii_strncasecmp(file, fighter->name, length) == 0 &&
                         (file[length] == '.' || file[length] == '\0');
    return says_name ? g_steal_pointer(&file) : g_strdup_printf("%s (%s)", fighter->name, file);
}

static char *with_number(const CgFighter *fighter, guint index)
{
    return g_strdup_printf("%s #%u", fighter->name, index + 1);
}

/* Versions of one warrior often carry the same ";name". */
static void tell_apart(GPtrArray *fighters, char *(*rename)(const CgFighter *, guint))
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) shared = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < fighters->len; i++) {
        const CgFighter *fighter = g_ptr_array_index(fighters, i);
        if (!g_hash_table_add(seen, g_strdup(fighter->name)))
            g_hash_table_add(shared, g_strdup(fighter->name));
    }
    for (guint i = 0; i < fighters->len; i++) {
        CgFighter *fighter = g_ptr_array_index(fighters, i);
        if (g_hash_table_contains(shared, fighter->name)) {
            char *name = rename(fighter, i);
            g_free(fighter->name);
            fighter->name = name;
        }
    }
}

static gboolean check_usable(const CgLineup *lineup, GPtrArray *errors, GError **error)
{
    if (errors->len > 0) {
        g_ptr_array_add(errors, NULL);
        g_autofree char *lines = g_strjoinv("\n", (char **)errors->pdata);
        return cg_fail(error, CG_ERROR_INPUT, "%s", lines);
    }
    if (lineup->fighters->len == 0 && lineup->left_out->len > 0)
        return cg_fail(error, CG_ERROR_INPUT,
                       _("No file in the folder is a warrior under these rules. For example:\n%s"),
                       g_array_index(lineup->left_out, CgLeftOut, 0).reason);
    return TRUE;
}

CgLineup *cg_lineup_new(const CgRoster *roster, const CgRules *rules, CgTwins twins, GError **error)
{
    g_autoptr(CgLineup) lineup = g_new0(CgLineup, 1);
    lineup->fighters = g_ptr_array_new_with_free_func((GDestroyNotify)cg_fighter_free);
    lineup->left_out = g_array_new(FALSE, FALSE, sizeof(CgLeftOut));
    g_array_set_clear_func(lineup->left_out, clear_left_out);
    g_autoptr(GHashTable) digests = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) errors = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < roster->entrants->len; i++) {
        const CgEntrant *entrant = g_ptr_array_index(roster->entrants, i);
        g_autoptr(GPtrArray) problems = g_ptr_array_new_with_free_func(g_free);
        g_autoptr(CgFighter) fighter =
            assemble(entrant, rules, entrant->found_in_folder ? problems : errors);
        if (problems->len > 0) {
            CgLeftOut left_out = {entrant, g_ptr_array_steal_index(problems, 0)};
            g_array_append_val(lineup->left_out, left_out);
        }
        if (!fighter)
            continue;
        if (twins == CG_LINEUP_MERGE_TWINS && !g_hash_table_add(digests, g_strdup(fighter->digest)))
            lineup->n_twins++;
        else
            g_ptr_array_add(lineup->fighters, g_steal_pointer(&fighter));
    }
    if (!check_usable(lineup, errors, error))
        return NULL;
    tell_apart(lineup->fighters, with_file_name);
    tell_apart(lineup->fighters, with_number);
    return g_steal_pointer(&lineup);
}
