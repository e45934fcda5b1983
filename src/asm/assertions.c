#include "asm/assertions.h"

#include "asm/bounds.h"
#include "asm/expander.h"
#include "asm/symbols.h"

#define FEW_PROCESSES 8

/* NULL if it has no assertion. */
static char *dup_head(const char *source)
{
    if (strnlen(source, CG_MAX_SOURCE_SIZE + 1) > CG_MAX_SOURCE_SIZE)
        return NULL;
    g_autofree char *valid = g_utf8_make_valid(source, -1);
    const char *header = cg_find_redcode_line(valid, NULL);
    const char *start = header ? header : valid;
    g_autofree char *lower = g_ascii_strdown(start, -1);
    const char *end = g_strrstr(lower, "assert");
    if (!end)
        return NULL;
    while (*end != '\0' && (*end != '\n' || end[-1] == '\\'))
        end++;
    return g_strndup(start, (gsize)(end - lower));
}

static gboolean hold_on(const char *head, const CgHill *hill, CgPmars pmars)
{
    CgRules rules = cg_hill_rules(hill, pmars);
    g_auto(CgUnit) unit;
    cg_unit_init(&unit, &rules);
    cg_define_constants(&unit, 2, CG_MATCH_ROUNDS);
    unit.quiet = TRUE;
    g_auto(CgProgram) program;
    cg_program_read(&program, &unit, head);
    guint last_line;
    g_array_unref(cg_expand(&unit, &program, &last_line));
    return !unit.assertion_fails;
}

/* The traits by which hills of one core size differ most. */
static guint likeness(const CgRules *a, const CgRules *b)
{
    return (guint)(a->core_size == b->core_size) +
           ((a->max_processes <= FEW_PROCESSES) == (b->max_processes <= FEW_PROCESSES)) +
           ((a->dialect == CG_DIALECT_88) == (b->dialect == CG_DIALECT_88));
}

const CgHill *cg_hill_for_assertions(const char *source, const CgHill *near, CgPmars pmars)
{
    g_autofree char *head = dup_head(source);
    if (!head || hold_on(head, near, pmars))
        return near;
    const CgHill *best = NULL;
    for (guint i = 0; i < CG_N_HILLS; i++) {
        const CgHill *hill = cg_hill_at(i);
        gboolean is_nearer =
            !best || likeness(&hill->rules, &near->rules) > likeness(&best->rules, &near->rules);
        if (hill != near && is_nearer && hold_on(head, hill, pmars))
            best = hill;
    }
    return best;
}

char *cg_assertion_for_rules(const CgRules *rules)
{
    const CgRules *usual = rules;
    for (guint i = CG_N_HILLS; i-- > 0;)
        if (cg_hill_at(i)->rules.core_size == rules->core_size)
            usual = &cg_hill_at(i)->rules;
    if (usual->max_processes == rules->max_processes)
        return g_strdup_printf(";assert CORESIZE == %u", rules->core_size);
    return g_strdup_printf(";assert CORESIZE == %u && MAXPROCESSES == %u", rules->core_size,
                           rules->max_processes);
}
