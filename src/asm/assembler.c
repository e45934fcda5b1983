#include "asm/assembler.h"

#include "asm/assertions.h"
#include "asm/bounds.h"
#include "asm/encoder.h"
#include "asm/expander.h"
#include "asm/foreign.h"
#include "asm/mail.h"
#include "asm/operand.h"
#include "asm/other-version.h"
#include "asm/symbols.h"

#include <glib/gi18n.h>

static void free_symbol(gpointer data)
{
    CgSymbol *symbol = data;
    g_free(symbol->name);
    g_free(symbol->text);
    g_free(symbol);
}

static char *equ_text(CgUnit *unit, const CgDefinition *equ)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < equ->body->len && cg_unit_spend(unit, 1, equ->place); i++) {
        const CgLine *line = &g_array_index(equ->body, CgLine, i);
        if (i > 0)
            g_string_append_c(text, '\n');
        if (line->tokens.count == 0)
            continue;
        const CgToken *first = line->tokens.at;
        const CgToken *last = first + line->tokens.count - 1;
        gsize length = last->offset + strlen(last->text) - first->offset;
        g_string_append_len(text, line->text + first->offset, (gssize)length);
        cg_unit_spend(unit, length, equ->place);
    }
    return g_string_free(text, FALSE);
}

/* An EQU has a value of its own only if no label or register makes it depend on its use. */
static gboolean equ_value(CgUnit *unit, const CgDefinition *equ, gint64 *value)
{
    g_autoptr(GArray) resolved = g_array_new(FALSE, FALSE, sizeof(CgToken));
    guint n_labels = 0;
    if (equ->body->len != 1 ||
        !cg_resolve_names(unit, g_array_index(equ->body, CgLine, 0).tokens, 0, resolved,
                          &n_labels) ||
        n_labels > 0)
        return FALSE;
    const CgToken *at;
    unit->registers = (CgRegisters){0};
    CgEvaluation result = cg_evaluate_tokens(unit, cg_tokens_of(resolved), CG_USE_NUMBER, &at);
    *value = result.value;
    return result.fault == CG_EXPRESSION_OK && result.unset_register < 0;
}

static GPtrArray *list_symbols(CgUnit *unit)
{
    /* An EQU that is never used may hold anything, so its faults are not the user's concern. */
    unit->quiet = TRUE;
    unit->halted = FALSE;
    unit->expansion = 0;

    GPtrArray *symbols = g_ptr_array_new_with_free_func(free_symbol);
    for (guint i = 0; i < unit->definitions->len; i++) {
        const CgDefinition *definition = unit->definitions->pdata[i];
        if (definition->place.line == 0)
            continue;
        CgSymbol symbol = {
            .kind = definition->body ? CG_SYMBOL_EQU : CG_SYMBOL_LABEL,
            .name = g_strdup(definition->name),
            .line = definition->place.line,
            .column = definition->place.column,
            .has_value = TRUE,
            .value = definition->offset,
        };
        if (definition->body) {
            symbol.text = equ_text(unit, definition);
            symbol.has_value = equ_value(unit, definition, &symbol.value);
        }
        g_ptr_array_add(symbols, g_memdup2(&symbol, sizeof symbol));
    }
    return symbols;
}

static int compare_places(gconstpointer a, gconstpointer b)
{
    const CgDiagnostic *left = *(CgDiagnostic *const *)a;
    const CgDiagnostic *right = *(CgDiagnostic *const *)b;
    if (left->line != right->line)
        return left->line < right->line ? -1 : 1;
    return (left->column > right->column) - (left->column < right->column);
}

static void replace_text(char **text, const char *replacement)
{
    if (replacement) {
        g_free(*text);
        *text = g_strdup(replacement);
    }
}

static void warn_of_mail(CgUnit *unit, CgMail mail, guint last_line)
{
    if (mail.header_line > 0)
        cg_unit_warn(unit, (CgPlace){mail.header_line, 1},
                     _("pMARS reads this mail header as code: put a “;redcode” line below it"));
    if (mail.signature_line > 0 && mail.signature_line <= last_line)
        cg_unit_warn(unit, (CgPlace){mail.signature_line, 1, 2},
                     _("pMARS reads this signature as code: put END above it"));
}

static gboolean is_too_large(const char *source)
{
    return strnlen(source, CG_MAX_SOURCE_SIZE + 1) > CG_MAX_SOURCE_SIZE;
}

static void name_fitting_hill(CgDiagnostic *failure, const char *source, const CgRules *rules)
{
    const CgHill *own = cg_hill_for_rules(rules);
    const CgHill *hill = cg_hill_for_assertions(source, own ? own : cg_hill_at(0), rules->pmars);
    if (!hill || hill == own)
        return;
    g_autofree char *plain = failure->message;
    /* Translators: the first %s says that an assertion fails. */
    failure->message = g_strdup_printf(_("%s. The hill “%s” fits this warrior"), plain, hill->name);
}

static void name_causes(CgAssembly *assembly, CgUnit *unit, const char *source)
{
    const char *document = cg_foreign_document(source);
    if (document && (!assembly->warrior || assembly->warrior->length == 0)) {
        CgDiagnostic error = {CG_SEVERITY_ERROR, 1, 1, .message = g_strdup(document)};
        g_ptr_array_set_size(unit->diagnostics, 0);
        g_ptr_array_add(unit->diagnostics, g_memdup2(&error, sizeof error));
        g_clear_pointer(&assembly->warrior, cg_warrior_unref);
    } else if (!assembly->warrior) {
        if (unit->failure_on_rules)
            name_fitting_hill(unit->failure_on_rules, source, unit->rules);
        cg_name_foreign_causes(source, unit->diagnostics);
    }
}

static void assemble_unit(CgAssembly *assembly, CgUnit *unit, const char *source, CgMail mail)
{
    if (is_too_large(source)) {
        cg_unit_halt(unit, (CgPlace){1, 1}, _("The source is larger than the limit of %d bytes"),
                     CG_MAX_SOURCE_SIZE);
        source = "";
    }
    g_autofree char *valid = g_utf8_make_valid(source, -1);
    g_auto(CgProgram) program;
    cg_program_read(&program, unit, valid);

    guint last_line;
    g_autoptr(GArray) statements = cg_expand(unit, &program, &last_line);
    cg_program_warn(&program, unit, last_line);
    warn_of_mail(unit, mail, last_line);
    assembly->second_warrior_line = program.second_warrior.line;
    assembly->warrior = cg_encode(unit, statements);
    assembly->length = unit->n_instructions;
    if (assembly->warrior) {
        replace_text(&assembly->warrior->name, program.name);
        replace_text(&assembly->warrior->author, program.author);
    }
    assembly->has_assertion = unit->has_assertion;
    name_causes(assembly, unit, valid);
    assembly->symbols = list_symbols(unit);
}

static CgAssembly *assemble(const char *source, CgMail mail, const CgRules *rules, guint n_warriors,
                            guint rounds)
{
    g_auto(CgUnit) unit;
    cg_unit_init(&unit, rules);
    cg_define_constants(&unit, n_warriors, rounds);

    CgAssembly *assembly = g_atomic_rc_box_new0(CgAssembly);
    assemble_unit(assembly, &unit, source, mail);
    g_ptr_array_sort(unit.diagnostics, compare_places);
    assembly->diagnostics = g_ptr_array_ref(unit.diagnostics);
    return assembly;
}

/* Mail is looked for only in a source that gives no warrior, so that whatever pMARS accepts keeps
 * pMARS's meaning. */
static CgAssembly *assemble_text_or_mail(const char *source, const CgRules *rules, guint n_warriors,
                                         guint rounds)
{
    CgMail mail = {0};
    CgAssembly *assembly = assemble(source, mail, rules, n_warriors, rounds);
    if ((assembly->warrior && assembly->warrior->length > 0) || is_too_large(source))
        return assembly;
    g_autofree char *valid = g_utf8_make_valid(source, -1);
    g_autofree char *stripped = cg_mail_strip(valid, &mail);
    if (!stripped)
        return assembly;
    cg_assembly_unref(assembly);
    return assemble(stripped, mail, rules, n_warriors, rounds);
}

CgAssembly *cg_assemble_for_match(const char *source, const CgRules *rules, guint n_warriors,
                                  guint rounds)
{
    CgAssembly *assembly = assemble_text_or_mail(source, rules, n_warriors, rounds);
    if (!is_too_large(source) && cg_source_names_version_constant(source)) {
        CgRules other_rules = *rules;
        other_rules.pmars = cg_pmars_other(rules->pmars);
        g_autoptr(CgAssembly) other =
            assemble_text_or_mail(source, &other_rules, n_warriors, rounds);
        cg_warn_of_other_version(assembly, other, rules);
        g_ptr_array_sort(assembly->diagnostics, compare_places);
    }
    return assembly;
}

CgAssembly *cg_assemble(const char *source, const CgRules *rules)
{
    return cg_assemble_for_match(source, rules, 2, CG_MATCH_ROUNDS);
}

CgAssembly *cg_assembly_ref(CgAssembly *assembly)
{
    return g_atomic_rc_box_acquire(assembly);
}

static void clear_assembly(gpointer data)
{
    CgAssembly *assembly = data;
    g_clear_pointer(&assembly->warrior, cg_warrior_unref);
    g_ptr_array_unref(assembly->diagnostics);
    g_ptr_array_unref(assembly->symbols);
}

void cg_assembly_unref(CgAssembly *assembly)
{
    g_atomic_rc_box_release_full(assembly, clear_assembly);
}

const CgDiagnostic *cg_assembly_first_error(const CgAssembly *assembly)
{
    for (guint i = 0; i < assembly->diagnostics->len; i++) {
        const CgDiagnostic *diagnostic = assembly->diagnostics->pdata[i];
        if (diagnostic->severity == CG_SEVERITY_ERROR)
            return diagnostic;
    }
    return NULL;
}

const char *cg_source_next_warrior(const char *source)
{
    const char *first = cg_find_redcode_line(source, NULL);
    const char *line_end = first ? strchr(first, '\n') : NULL;
    const char *second = line_end ? cg_find_redcode_line(line_end + 1, NULL) : NULL;
    return second ? second : source + strlen(source);
}
