#include "asm/operand.h"

#include "asm/bounds.h"
#include "asm/symbols.h"

#include <glib/gi18n.h>

typedef struct {
    CgUnit *unit;
    guint origin;
    GArray *resolved;
    guint n_labels;
} Resolver;

void cg_append_value(CgUnit *unit, GArray *tokens, const CgToken *name, gint64 value)
{
    if (value < 0) {
        CgToken minus = {"-", name->place, .kind = CG_TOKEN_SIGN};
        g_array_append_val(tokens, minus);
    }
    char digits[24];
    g_snprintf(digits, sizeof digits, "%" G_GINT64_FORMAT, ABS(value));
    CgToken number = *name;
    number.kind = CG_TOKEN_NUMBER;
    number.text = cg_unit_keep(unit, digits);
    g_array_append_val(tokens, number);
}

static gboolean resolve(Resolver *resolver, CgTokens tokens, const CgPlace *use, guint depth)
{
    CgUnit *unit = resolver->unit;
    gboolean ok = TRUE;
    for (guint i = 0; i < tokens.count; i++) {
        CgToken token = cg_token_used_at(&tokens.at[i], use);
        if (resolver->resolved->len >= CG_MAX_EXPANDED_TOKENS)
            cg_unit_halt(unit, token.place,
                         _("This line expands to more than the limit of %d tokens"),
                         CG_MAX_EXPANDED_TOKENS);
        if (!cg_unit_spend(unit, strlen(token.text) + 1, token.place))
            return FALSE;

        gboolean is_name = token.kind == CG_TOKEN_NAME;
        CgDefinition *definition = is_name ? cg_look_up(unit, token.text) : NULL;
        if (!definition && is_name && (token.text[1] != '\0' || token.text[0] == '_')) {
            cg_report_undefined(unit, &token);
            ok = FALSE;
        } else if (!definition) {
            /* Digits no longer run together, as they do in the first pass. */
            token.blank_after = token.kind != CG_TOKEN_SIGN;
            g_array_append_val(resolver->resolved, token);
        } else if (!definition->body) {
            token.blank_after = TRUE;
            cg_append_value(unit, resolver->resolved, &token,
                            (gint64)definition->offset - resolver->origin);
            resolver->n_labels++;
        } else if (cg_begin_equ(unit, definition, &token, depth)) {
            CgTokens first_line = g_array_index(definition->body, CgLine, 0).tokens;
            ok &= resolve(resolver, first_line, &token.place, depth + 1);
            definition->expanding = FALSE;
        } else {
            ok = FALSE;
        }
    }
    return ok;
}

gboolean cg_resolve_names(CgUnit *unit, CgTokens tokens, guint origin, GArray *resolved,
                          guint *n_labels)
{
    Resolver resolver = {unit, origin, resolved};
    gboolean ok = resolve(&resolver, tokens, NULL, 0);
    if (n_labels)
        *n_labels += resolver.n_labels;
    return ok;
}

/* The token that covers byte @offset of the expression's text, or the last one. */
static const CgToken *token_at(CgTokens tokens, gsize offset)
{
    gsize end = 0;
    for (guint i = 0; i < tokens.count; i++) {
        end += strlen(tokens.at[i].text) + tokens.at[i].blank_after;
        if (offset < end || i + 1 == tokens.count)
            return &tokens.at[i];
    }
    return NULL;
}

static gboolean differ(const CgUnit *unit, CgUse use, gint64 a, gint64 b)
{
    gint64 size = unit->rules->core_size;
    if (use == CG_USE_ADDRESS)
        return (a % size - b % size) % size != 0;
    return use == CG_USE_TRUTH ? !a != !b : a != b;
}

static void warn_of_surprises(CgUnit *unit, CgTokens tokens, CgUse use, const CgEvaluation *result,
                              gsize length)
{
    CgPlace place = cg_tokens_place(tokens);
    CgPmars pmars = unit->rules->pmars;
    if (result->refused_by_pmars)
        cg_unit_warn(unit, place,
                     _("pMARS refuses this expression: put brackets around each side of its "
                       "comparison"));
    else if (differ(unit, use, result->value, result->other_value))
        cg_unit_warn(unit, place,
                     _("pMARS %s reads this expression as %lld, and %s as %lld: add brackets to "
                       "say which you mean"),
                     cg_pmars_name(pmars), (long long)result->value,
                     cg_pmars_name(cg_pmars_other(pmars)), (long long)result->other_value);
    else if (differ(unit, use, result->value, result->ordinary_value))
        cg_unit_warn(unit, place,
                     _("pMARS reads this expression as %lld, where ordinary precedence gives "
                       "%lld: add brackets to say which you mean"),
                     (long long)result->value, (long long)result->ordinary_value);
    if (result->overflowed)
        cg_unit_warn(unit, place, _("This expression overflows 64 bits"));
    if (length > CG_PMARS_MAX_LINE)
        cg_unit_warn(unit, place,
                     _("pMARS refuses this expression: it expands to more than %d characters"),
                     CG_PMARS_MAX_LINE);
    if (result->unset_register >= 0) {
        const CgToken *name = token_at(tokens, (gsize)result->unset_register);
        const char *other = cg_name_in_other_case(unit, name);
        if (other)
            cg_unit_warn(unit, name->place,
                         _("“%s” is read as a register, which holds 0, and not as “%s”: case "
                           "matters in names"),
                         name->text, other);
        else
            cg_unit_warn(
                unit, name->place,
                _("“%s” is no label or EQU here, so it is read as a register, which holds 0"),
                name->text);
    }
}

CgEvaluation cg_evaluate_tokens(CgUnit *unit, CgTokens tokens, CgUse use, const CgToken **at)
{
    g_autoptr(GString) text = g_string_new(NULL);
    gsize n_spare = 0; /* blanks after registers, which pMARS does not keep */
    for (guint i = 0; i < tokens.count; i++) {
        g_string_append(text, tokens.at[i].text);
        if (tokens.at[i].blank_after)
            g_string_append_c(text, ' ');
        n_spare += tokens.at[i].blank_after && tokens.at[i].kind == CG_TOKEN_NAME;
    }
    CgEvaluation result = cg_expression_evaluate(text->str, unit->rules->pmars, &unit->registers);
    *at = NULL;
    if (result.fault != CG_EXPRESSION_OK)
        *at = token_at(tokens, result.fault_offset);
    else
        warn_of_surprises(unit, tokens, use, &result, text->len - n_spare);
    return result;
}

gboolean cg_operand_value(CgUnit *unit, CgTokens tokens, CgUse use, gint64 *value)
{
    *value = 0;
    if (tokens.count == 0)
        return TRUE;
    const CgToken *at;
    CgEvaluation result = cg_evaluate_tokens(unit, tokens, use, &at);
    if (result.fault == CG_EXPRESSION_UNKNOWN_NAME) {
        if (!cg_report_other_case(unit, at, CG_SEVERITY_ERROR))
            cg_unit_error(unit, at->place, _("“%.60s” must be defined above this line"), at->text);
    } else if (result.fault != CG_EXPRESSION_OK && !cg_unit_refuse_foreign(unit, at)) {
        cg_unit_error(unit, at->place, "%s", cg_expression_fault_message(result.fault));
    }
    *value = result.value;
    return result.fault == CG_EXPRESSION_OK;
}
