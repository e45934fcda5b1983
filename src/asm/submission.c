#include "asm/submission.h"

#include "asm/assertions.h"
#include "asm/claim.h"
#include "asm/lines.h"
#include "base/diff.h"

#include <glib/gi18n.h>

G_GNUC_PRINTF(2, 3) static CgCheck check(CgCheckState state, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *message = g_strchomp(g_strdup_vprintf(format, arguments));
    va_end(arguments);
    return (CgCheck){state, message};
}

static gboolean has_assertion(const CgProgram *program)
{
    for (guint i = 0; i < program->lines->len; i++)
        if (g_array_index(program->lines, CgLine, i).is_assertion)
            return TRUE;
    return FALSE;
}

static void check_header(CgCheck *checks, const char *source, const CgHill *hill)
{
    g_auto(CgUnit) unit;
    cg_unit_init(&unit, &hill->rules);
    g_auto(CgProgram) program;
    cg_program_read(&program, &unit, source);

    checks[CG_CHECK_HILL] =
        cg_source_claim(source, hill->rules.pmars).tagged == hill
            ? check(CG_CHECK_PASSED, _("Hill: %s"), _(hill->title))
            : check(CG_CHECK_DOUBTFUL, _("No “;redcode-%s” line names the hill"), hill->name);
    checks[CG_CHECK_NAME] = program.name && !g_str_has_prefix(program.name, _("Untitled"))
                                ? check(CG_CHECK_PASSED, _("Name: %s"), program.name)
                                : check(CG_CHECK_DOUBTFUL, _("Name it on a “;name” line"));
    checks[CG_CHECK_AUTHOR] = program.author && !g_str_has_prefix(program.author, "Anonymous")
                                  ? check(CG_CHECK_PASSED, _("Author: %s"), program.author)
                                  : check(CG_CHECK_DOUBTFUL, _("Sign it on an “;author” line"));
    g_autofree char *assertion = cg_assertion_for_rules(&hill->rules);
    checks[CG_CHECK_ASSERT] =
        has_assertion(&program) ? check(CG_CHECK_PASSED, _("It has an “;assert” line"))
                                : check(CG_CHECK_DOUBTFUL, _("Add a line such as “%s”"), assertion);
}

static CgCheck check_length(const CgAssembly *assembly, guint32 limit)
{
    if (!assembly->warrior && assembly->length <= limit)
        return check(CG_CHECK_DOUBTFUL, _("The length is unknown until it assembles"));
    gboolean fits = assembly->length > 0 && assembly->length <= limit;
    return check(fits ? CG_CHECK_PASSED : CG_CHECK_FAILED, _("Length: %u, of at most %u"),
                 assembly->length, limit);
}

static CgCheck check_assembly(const CgAssembly *assembly)
{
    const CgDiagnostic *error = cg_assembly_first_error(assembly);
    guint warnings = assembly->diagnostics->len;
    if (error)
        return check(CG_CHECK_FAILED, _("Line %u: %s"), error->line, error->message);
    if (warnings == 0)
        return check(CG_CHECK_PASSED, _("It assembles without warnings"));
    return check(
        CG_CHECK_DOUBTFUL,
        ngettext("It assembles with %u warning", "It assembles with %u warnings", warnings),
        warnings);
}

/* Hills show these lines beside the warrior's score. */
static void append_strategy(GString *text, const char *source)
{
    g_autofree char *own = g_strndup(source, (gsize)(cg_source_next_warrior(source) - source));
    g_auto(GStrv) lines = cg_split_lines(own);
    for (char **line = lines; *line; line++) {
        const char *start = cg_skip_blanks(*line);
        if (g_ascii_strncasecmp(start, ";strategy", strlen(";strategy")) == 0)
            g_string_append_printf(text, "%s%s\n", start, g_str_has_suffix(start, "\\") ? " " : "");
    }
}

static char *write_load_file(const char *source, const CgHill *hill, const CgWarrior *warrior)
{
    guint32 core_size = hill->rules.core_size;
    gboolean is_88 = hill->rules.dialect == CG_DIALECT_88;
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, ";redcode-%s\n;name %s\n;author %s\n", hill->name, warrior->name,
                           warrior->author);
    append_strategy(text, source);
    g_autofree char *assertion = cg_assertion_for_rules(&hill->rules);
    g_string_append_printf(text, "%s\n", assertion);
    if (!is_88)
        g_string_append_printf(text, "ORG %u\n", warrior->start);
    if (warrior->has_pin)
        g_string_append_printf(text, "PIN %" G_GINT64_FORMAT "\n", warrior->pin);
    for (const CgInstruction *cell = warrior->code; cell < warrior->code + warrior->length;
         cell++) {
        g_string_append(text, cg_opcode_name(cell->opcode));
        if (!is_88)
            g_string_append_printf(text, ".%-2s", cg_modifier_name(cell->modifier));
        g_string_append_printf(text, " %c%d, %c%d\n", cg_mode_symbol(cell->a_mode),
                               cg_field_signed(cell->a, core_size), cg_mode_symbol(cell->b_mode),
                               cg_field_signed(cell->b, core_size));
    }
    if (is_88)
        g_string_append_printf(text, "END %u\n", warrior->start);
    else
        g_string_append(text, "END\n");
    return g_string_free(text, FALSE);
}

CgSubmission *cg_submission_new(const char *source, const CgHill *hill, CgPmars pmars)
{
    CgSubmission *submission = g_new0(CgSubmission, 1);
    CgRules rules = cg_hill_rules(hill, pmars);
    g_autoptr(CgAssembly) assembly = cg_assemble(source, &rules);
    check_header(submission->checks, source, hill);
    submission->checks[CG_CHECK_LENGTH] = check_length(assembly, hill->rules.max_length);
    submission->checks[CG_CHECK_ASSEMBLY] = check_assembly(assembly);
    if (assembly->warrior && assembly->warrior->length > 0)
        submission->load_file = write_load_file(source, hill, assembly->warrior);
    return submission;
}

void cg_submission_free(CgSubmission *submission)
{
    for (guint i = 0; i < CG_N_CHECKS; i++)
        g_free(submission->checks[i].message);
    g_free(submission->load_file);
    g_free(submission);
}
