#include "asm/other-version.h"

#include <glib/gi18n.h>

gboolean cg_source_names_version_constant(const char *source)
{
    return strstr(source, "VERSION") || strstr(source, "READLIMIT") || strstr(source, "WRITELIMIT");
}

/* Takes @message. */
static void warn(CgAssembly *assembly, guint line, char *message)
{
    CgDiagnostic warning = {
        .severity = CG_SEVERITY_WARNING, .line = MAX(line, 1), .column = 1, .message = message};
    g_ptr_array_add(assembly->diagnostics, g_memdup2(&warning, sizeof warning));
}

static void compare_code(CgAssembly *assembly, const CgWarrior *other, const CgRules *rules)
{
    const CgWarrior *own = assembly->warrior;
    const char *own_name = cg_pmars_name(rules->pmars);
    const char *other_name = cg_pmars_name(cg_pmars_other(rules->pmars));
    guint32 shared = MIN(own->length, other->length);
    guint32 at = 0;
    while (at < shared && cg_instruction_equal(&own->code[at], &other->code[at]))
        at++;
    if (own->length != other->length) {
        warn(assembly, (at < own->length ? own : other)->lines[at],
             g_strdup_printf(_("The warrior’s length is %u in pMARS %s, and %u in %s"), own->length,
                             own_name, other->length, other_name));
    } else if (at < shared) {
        g_autofree char *here = cg_instruction_to_string(&own->code[at], rules->core_size);
        g_autofree char *there = cg_instruction_to_string(&other->code[at], rules->core_size);
        warn(assembly, own->lines[at],
             g_strdup_printf(_("pMARS %s reads this line as “%s”, and %s as “%s”"), own_name, here,
                             other_name, there));
    }
}

void cg_warn_of_other_version(CgAssembly *assembly, const CgAssembly *other, const CgRules *rules)
{
    const char *other_name = cg_pmars_name(cg_pmars_other(rules->pmars));
    const CgDiagnostic *own_error = cg_assembly_first_error(assembly);
    const CgDiagnostic *other_error = cg_assembly_first_error(other);
    if (assembly->warrior && other->warrior)
        compare_code(assembly, other->warrior, rules);
    else if (other_error && !own_error)
        warn(
            assembly, other_error->line,
            g_strdup_printf(_("pMARS %s refuses this line: %s"), other_name, other_error->message));
    else if (own_error && !other_error)
        warn(assembly, own_error->line,
             g_strdup_printf(_("pMARS %s accepts this line: choose that version to read it so"),
                             other_name));
}
