#include "asm/symbols.h"

#include "asm/bounds.h"

#include <glib/gi18n.h>

void cg_definition_free(CgDefinition *definition)
{
    g_clear_pointer(&definition->body, g_array_unref);
    g_free(definition);
}

/* NULL if the name is taken, as when it stands twice before one instruction. */
static CgDefinition *define(CgUnit *unit, const char *name, CgPlace place)
{
    if (unit->definitions->len >= CG_MAX_SYMBOLS)
        cg_unit_halt(unit, place, _("The source defines more than the limit of %d names"),
                     CG_MAX_SYMBOLS);
    if (unit->halted || cg_look_up(unit, name))
        return NULL;
    CgDefinition *definition = g_new0(CgDefinition, 1);
    definition->name = name;
    definition->place = place;
    g_ptr_array_add(unit->definitions, definition);
    g_hash_table_insert(unit->names, (gpointer)name, definition);
    return definition;
}

void cg_define_constants(CgUnit *unit, guint n_warriors, guint rounds)
{
    const CgRules *rules = unit->rules;
    const struct {
        const char *name;
        guint value;
        CgPmars since;
    } constants[] = {
        {"CORESIZE", rules->core_size},
        {"MAXPROCESSES", rules->max_processes},
        {"MAXCYCLES", rules->max_cycles},
        {"MAXLENGTH", rules->max_length},
        {"MINDISTANCE", rules->min_distance},
        {"PSPACESIZE", rules->pspace_size},
        {"VERSION", cg_pmars_number(rules->pmars)},
        {"WARRIORS", n_warriors},
        {"ROUNDS", rounds},
        {"READLIMIT", cg_limit_cells(rules, rules->read_limit), CG_PMARS_0_9_5},
        {"WRITELIMIT", cg_limit_cells(rules, rules->write_limit), CG_PMARS_0_9_5},
    };
    for (guint i = 0; i < G_N_ELEMENTS(constants) && constants[i].since <= rules->pmars; i++) {
        g_autofree char *digits = g_strdup_printf("%u", constants[i].value);
        CgDefinition *definition = define(unit, constants[i].name, (CgPlace){0});
        definition->constant = (CgToken){cg_unit_keep(unit, digits), .kind = CG_TOKEN_NUMBER};
        CgLine line = {{&definition->constant, 1}, definition->constant.text};
        definition->body = g_array_new(FALSE, FALSE, sizeof line);
        g_array_append_val(definition->body, line);
    }
}

void cg_define_label(CgUnit *unit, const CgToken *name, guint offset)
{
    CgDefinition *definition = define(unit, name->text, name->place);
    if (definition)
        definition->offset = offset;
}

void cg_define_equ(CgUnit *unit, const CgToken *name, GArray *body)
{
    CgDefinition *definition = define(unit, name->text, name->place);
    if (definition)
        definition->body = g_array_ref(body);
}

CgDefinition *cg_look_up(const CgUnit *unit, const char *name)
{
    return g_hash_table_lookup(unit->names, name);
}

gboolean cg_begin_equ(CgUnit *unit, CgDefinition *equ, const CgToken *use, guint depth)
{
    if (equ->expanding) {
        cg_unit_error(unit, use->place, _("“%.60s” is defined in terms of itself"), equ->name);
        return FALSE;
    }
    if (depth >= CG_MAX_EQU_DEPTH) {
        cg_unit_error(unit, use->place, _("EQUs are nested deeper than the limit of %d levels"),
                      CG_MAX_EQU_DEPTH);
        return FALSE;
    }
    equ->expanding = TRUE;
    return TRUE;
}

CgToken cg_token_used_at(const CgToken *token, const CgPlace *use)
{
    CgToken used = *token;
    if (use && token->place.line == 0)
        used.place = *use;
    else if (use)
        used.place.used_at = use->used_at ? use->used_at : use->line;
    return used;
}

const char *cg_name_in_other_case(CgUnit *unit, const CgToken *name)
{
    if (unit->quiet || !cg_unit_spend(unit, unit->definitions->len, name->place))
        return NULL;
    for (guint i = 0; i < unit->definitions->len; i++) {
        const CgDefinition *other = unit->definitions->pdata[i];
        if (g_ascii_strcasecmp(other->name, name->text) == 0 &&
            !g_str_equal(other->name, name->text))
            return other->name;
    }
    return NULL;
}

gboolean cg_report_other_case(CgUnit *unit, const CgToken *name, CgSeverity severity)
{
    const char *other = cg_name_in_other_case(unit, name);
    if (other)
        (severity == CG_SEVERITY_ERROR ? cg_unit_error : cg_unit_warn)(
            unit, name->place, _("“%.60s” is not defined, but “%.60s” is: case matters in names"),
            name->text, other);
    return other != NULL;
}

void cg_report_undefined(CgUnit *unit, const CgToken *name)
{
    if (cg_report_other_case(unit, name, CG_SEVERITY_ERROR) || unit->quiet || unit->halted)
        return;
    if (cg_token_keyword(name) == CG_KEYWORD_CURLINE)
        cg_unit_error(unit, name->place,
                      _("CURLINE works in an EQU only if that is defined before it is used"));
    else
        cg_unit_error(unit, name->place, _("“%.60s” is not defined"), name->text);
}
