#include "app/battle/matchup.h"

#include "app/widgets/background.h"
#include "asm/assembler.h"
#include "base/error.h"
#include "base/text.h"

#include <glib/gi18n.h>

CgMatchup *cg_matchup_new(const CgRules *rules)
{
    CgMatchup *matchup = g_new0(CgMatchup, 1);
    matchup->rules = *rules;
    cg_source_list_init(&matchup->sources);
    matchup->warriors = g_ptr_array_new_with_free_func((GDestroyNotify)cg_warrior_unref);
    matchup->names = g_ptr_array_new_with_free_func(g_free);
    matchup->symbols = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    return matchup;
}

void cg_matchup_free(CgMatchup *matchup)
{
    cg_source_list_clear(&matchup->sources);
    g_ptr_array_unref(matchup->warriors);
    g_ptr_array_unref(matchup->names);
    g_ptr_array_unref(matchup->symbols);
    g_free(matchup);
}

gboolean cg_matchup_equal(const CgMatchup *a, const CgMatchup *b)
{
    if (!cg_rules_equal(&a->rules, &b->rules) || a->sources.items->len != b->sources.items->len)
        return FALSE;
    for (guint i = 0; i < a->sources.items->len; i++) {
        const CgSource *x = g_ptr_array_index(a->sources.items, i);
        const CgSource *y = g_ptr_array_index(b->sources.items, i);
        if (!g_str_equal(x->file, y->file) || g_strcmp0(x->text, y->text) != 0)
            return FALSE;
    }
    return TRUE;
}

CgFormula *cg_matchup_read_formula(const CgMatchup *matchup, guint warrior, const char *text)
{
    guint n_warriors = matchup->warriors->len;
    return cg_formula_new(text, &(CgScope){matchup->rules.core_size, n_warriors, warrior,
                                           matchup->symbols->pdata[MIN(warrior, n_warriors - 1)]});
}

/* The assembler calls a warrior without a ";name" line "Unknown", as pMARS does. */
static char *display_name(const CgWarrior *warrior, const char *file)
{
    g_autofree char *name = g_strstrip(g_strdup(warrior->name ? warrior->name : ""));
    if (*name && !g_str_equal(name, "Unknown"))
        return cg_text_printable(name);
    return g_filename_display_basename(file);
}

/* Two versions of a warrior often share a name, and the outcome must still say which one won. */
static void add_name(GPtrArray *names, const char *name)
{
    gboolean taken = g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL);
    g_ptr_array_add(names,
                    taken ? g_strdup_printf("%s (%u)", name, names->len + 1) : g_strdup(name));
}

static gboolean add_warrior(CgMatchup *matchup, const CgSource *source, GError **error)
{
    if (!source->text)
        return cg_fail(error, CG_ERROR_INPUT, "%s", source->problem);
    /* A warrior alone is assembled as for a duel, which is what it is being tested for. */
    g_autoptr(CgAssembly) assembly = cg_assemble_for_match(
        source->text, &matchup->rules, MAX(matchup->sources.items->len, 2), CG_MATCH_ROUNDS);
    const CgDiagnostic *fault = cg_assembly_first_error(assembly);
    if (fault) {
        g_autofree char *file = g_filename_display_basename(source->file);
        return cg_fail(error, CG_ERROR_INPUT, _("%s does not assemble.\nLine %u, column %u: %s"),
                       file, fault->line, fault->column, fault->message);
    }
    g_ptr_array_add(matchup->warriors, cg_warrior_ref(assembly->warrior));
    g_ptr_array_add(matchup->symbols, g_ptr_array_ref(assembly->symbols));
    g_autofree char *name = display_name(assembly->warrior, source->file);
    add_name(matchup->names, name);
    return TRUE;
}

typedef struct {
    CgMatchup *matchup;
    GError *error;
    CgMatchupAssembled assembled;
} Job;

static void free_job(gpointer data)
{
    Job *job = data;
    g_clear_pointer(&job->matchup, cg_matchup_free);
    g_clear_error(&job->error);
    g_free(job);
}

static void assemble(gpointer data)
{
    Job *job = data;
    GPtrArray *sources = job->matchup->sources.items;
    gboolean fit = cg_rules_validate(&job->matchup->rules, sources->len, &job->error);
    for (guint i = 0; fit && i < sources->len; i++)
        fit = add_warrior(job->matchup, g_ptr_array_index(sources, i), &job->error);
}

static void hand_over(gpointer owner, gpointer data)
{
    Job *job = data;
    job->assembled(owner, job->error ? NULL : g_steal_pointer(&job->matchup), job->error);
}

void cg_matchup_assemble(const CgMatchup *matchup, gpointer owner, GCancellable **pending,
                         CgMatchupAssembled assembled)
{
    Job *job = g_new(Job, 1);
    *job = (Job){cg_matchup_new(&matchup->rules), NULL, assembled};
    cg_source_list_add_all(&job->matchup->sources, &matchup->sources);
    cg_in_background_cancellable(owner, pending, assemble, hand_over, job, free_job);
}
