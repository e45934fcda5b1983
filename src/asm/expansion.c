#include "asm/expansion.h"

#include "asm/expander.h"
#include "asm/operand.h"

#include <glib/gi18n.h>

static void clear_statement(gpointer statement)
{
    g_array_unref(((CgStatement *)statement)->tokens);
}

void cg_expansion_init(CgExpansion *x, CgUnit *unit)
{
    *x = (CgExpansion){
        .unit = unit,
        .statements = g_array_new(FALSE, FALSE, sizeof(CgStatement)),
        .tokens = g_array_new(FALSE, FALSE, sizeof(CgToken)),
        .labels = g_array_new(FALSE, FALSE, sizeof(CgToken)),
        .false_opcodes = g_hash_table_new(g_str_hash, g_str_equal),
    };
    g_array_set_clear_func(x->statements, clear_statement);
}

void cg_expansion_clear(CgExpansion *x)
{
    g_array_unref(x->statements);
    g_array_unref(x->tokens);
    g_array_unref(x->labels);
    g_hash_table_unref(x->false_opcodes);
}

static const CgToken *label_at(const CgExpansion *x, guint index)
{
    return &g_array_index(x->labels, CgToken, index);
}

void cg_expansion_finish(CgExpansion *x)
{
    if (x->skipping > 0 && x->skip_inner.line != 0)
        cg_unit_warn_dropped(
            x->unit, x->skip_inner,
            _("This “for” opens a block inside the skipped one, so a ROF is missing and "
              "the rest of the file is ignored"));
    else if (x->skipping > 0)
        cg_unit_warn_dropped(x->unit, x->skip_start,
                             _("This FOR has no ROF, so the rest of the file is ignored"));
    for (guint i = 0; i < x->labels->len; i++)
        if (!g_hash_table_contains(x->false_opcodes, label_at(x, i)->text))
            cg_unit_warn(x->unit, label_at(x, i)->place,
                         _("No instruction follows the label “%.60s”, so it is ignored"),
                         label_at(x, i)->text);
}

static const CgCounter *find_counter(const CgExpansion *x, const char *name)
{
    for (guint i = x->n_counters; i-- > 0;)
        if (x->counters[i].name && strcmp(x->counters[i].name, name) == 0)
            return &x->counters[i];
    return NULL;
}

CgDefinition *cg_expansion_find_equ(const CgExpansion *x, const char *name)
{
    CgDefinition *definition = cg_look_up(x->unit, name);
    return definition && definition->body ? definition : NULL;
}

/* pMARS drops the blanks after numbers and signs, so "1 2" is 12 and "& &" is "&&". */
static void run_together(CgExpansion *x)
{
    if (x->tokens->len < 2)
        return;
    CgToken *left = &g_array_index(x->tokens, CgToken, x->tokens->len - 2);
    const CgToken *right = left + 1;
    gboolean numbers = left->kind == CG_TOKEN_NUMBER && right->kind == CG_TOKEN_NUMBER;
    gboolean signs = (cg_token_is_sign(left, '&') || cg_token_is_sign(left, '|')) &&
                     cg_token_is_sign(right, left->text[0]);
    if (left->blank_after || !(numbers || signs))
        return;

    g_autofree char *joined = g_strconcat(left->text, right->text, NULL);
    cg_unit_spend(x->unit, strlen(joined), left->place);
    left->place = cg_tokens_place((CgTokens){left, 2});
    if (numbers)
        cg_unit_warn(x->unit, left->place,
                     _("%.60s and %.60s run together as %.60s: is a comma missing?"), left->text,
                     right->text, joined);
    left->text = cg_unit_keep(x->unit, joined);
    left->blank_after = right->blank_after;
    g_array_set_size(x->tokens, x->tokens->len - 1);
}

static void check_token_limit(CgExpansion *x, CgPlace place)
{
    if (x->n_tokens + x->tokens->len > CG_MAX_EXPANDED_TOKENS)
        cg_unit_halt(x->unit, place, _("The source expands to more than the limit of %d tokens"),
                     CG_MAX_EXPANDED_TOKENS);
}

void cg_expansion_append(CgExpansion *x, CgToken token, guint origin)
{
    gboolean is_name = token.kind == CG_TOKEN_NAME;
    const CgCounter *counter = is_name ? find_counter(x, token.text) : NULL;
    const CgDefinition *label = is_name ? cg_look_up(x->unit, token.text) : NULL;
    token.blank_after &= is_name;
    if (counter) {
        char digits[16];
        g_snprintf(digits, sizeof digits, "%02u", counter->value);
        token.kind = CG_TOKEN_NUMBER;
        token.text = cg_unit_keep(x->unit, digits);
        g_array_append_val(x->tokens, token);
    } else if (label) {
        cg_append_value(x->unit, x->tokens, &token, (gint64)label->offset - origin);
    } else if (cg_token_keyword(&token) == CG_KEYWORD_CURLINE) {
        cg_append_value(x->unit, x->tokens, &token, x->offset);
    } else {
        g_array_append_val(x->tokens, token);
    }
    run_together(x);
    check_token_limit(x, token.place);
}

void cg_expansion_emit(CgExpansion *x)
{
    CgPlace place = cg_tokens_place(cg_tokens_of(x->tokens));
    check_token_limit(x, place);
    if (x->statements->len >= CG_MAX_EXPANDED_LINES)
        cg_unit_halt(x->unit, place, _("The source expands to more than the limit of %d lines"),
                     CG_MAX_EXPANDED_LINES);

    gsize length = 0;
    for (guint i = 0; i < x->tokens->len; i++) {
        const CgToken *token = &g_array_index(x->tokens, CgToken, i);
        length += strlen(token->text) + token->blank_after;
    }
    if (length > CG_PMARS_MAX_LINE)
        cg_unit_warn(x->unit, place,
                     _("pMARS refuses this line: it expands to more than %d characters"),
                     CG_PMARS_MAX_LINE);
    if (!cg_unit_spend(x->unit, length, place))
        return;

    CgStatement statement = {g_array_copy(x->tokens), x->statement_offset};
    g_array_append_val(x->statements, statement);
    x->n_tokens += x->tokens->len;
}

void cg_expansion_count_instruction(CgExpansion *x, const CgToken *opcode)
{
    guint32 limit = x->unit->rules->max_length;
    if (x->offset++ == limit)
        cg_unit_error(x->unit, opcode->place,
                      ngettext("The warrior is too long: the rules allow %u instruction",
                               "The warrior is too long: the rules allow %u instructions", limit),
                      limit);
    x->unit->n_instructions = x->offset;
    /* No rules allow more, so further errors are not worth the wait. */
    if (x->offset > MAX(limit, CG_MAX_LENGTH))
        x->unit->halted = TRUE;
}

gboolean cg_expansion_join_counters(CgExpansion *x, CgToken *name, CgTokens *rest)
{
    while (!name->blank_after && rest->count >= 2 && cg_token_is_sign(&rest->at[0], '&') &&
           !rest->at[0].blank_after && g_ascii_isalpha(rest->at[1].text[0])) {
        CgToken suffix = rest->at[1];
        suffix.place.used_at = name->place.used_at;
        const CgCounter *counter = find_counter(x, suffix.text);
        if (!counter) {
            cg_unit_error(x->unit, suffix.place,
                          _("“&” joins a FOR counter to a name, and “%.60s” is no such counter"),
                          suffix.text);
            return FALSE;
        }
        g_autofree char *joined = g_strdup_printf("%s%02u", name->text, counter->value);
        if (!cg_unit_spend(x->unit, strlen(joined) + strlen(suffix.text), name->place))
            return FALSE;
        name->text = cg_unit_keep(x->unit, joined);
        name->place = cg_tokens_place((CgTokens){(CgToken[]){*name, suffix}, 2});
        name->blank_after = suffix.blank_after;
        *rest = cg_tokens_from(*rest, 2);
    }
    return TRUE;
}

static void warn_of_taken_name(CgExpansion *x, const CgToken *name, CgTokens rest)
{
    const CgToken *opcode = cg_expansion_false_opcode(x, name, rest);
    if (opcode) {
        cg_unit_warn_dropped(x->unit, opcode->place,
                             _("“%.60s” is not an opcode, so this whole line is dropped"),
                             opcode->text);
        g_hash_table_add(x->false_opcodes, (gpointer)opcode->text);
    } else if (find_counter(x, name->text)) {
        cg_unit_warn_dropped(
            x->unit, name->place,
            _("“%.60s” is a FOR counter and cannot be a label, so this whole line is "
              "dropped"),
            name->text);
    } else {
        cg_unit_warn_dropped(
            x->unit, name->place,
            _("The label “%.60s” is already defined on line %u, so this whole line is "
              "dropped"),
            name->text, cg_look_up(x->unit, name->text)->place.line);
    }
}

gboolean cg_expansion_add_label(CgExpansion *x, const CgToken *name, CgTokens *rest)
{
    if (find_counter(x, name->text) || cg_look_up(x->unit, name->text)) {
        warn_of_taken_name(x, name, *rest);
        return FALSE;
    }
    if (x->labels->len == CG_PMARS_MAX_LABELS) {
        cg_unit_error(x->unit, name->place,
                      _("An instruction can have at most %d labels: if this is prose, put “;” "
                        "before it"),
                      CG_PMARS_MAX_LABELS);
        cg_expansion_place_labels(x);
        return FALSE;
    }
    g_array_append_val(x->labels, *name);
    if (!name->blank_after && rest->count > 0 && cg_token_is_sign(rest->at, ':'))
        *rest = cg_tokens_from(*rest, 1);
    return TRUE;
}

void cg_expansion_place_labels(CgExpansion *x)
{
    for (guint i = 0; i < x->labels->len; i++)
        cg_define_label(x->unit, label_at(x, i), x->offset);
    g_array_set_size(x->labels, 0);
}

static gboolean on_same_line(const CgToken *a, const CgToken *b)
{
    return a->place.line == b->place.line || a->place.line == b->place.used_at ||
           a->place.used_at == b->place.line;
}

void cg_expansion_name_equ(CgExpansion *x, const CgToken *keyword, GArray *body)
{
    gboolean has_own_name = on_same_line(label_at(x, x->labels->len - 1), keyword);
    for (guint i = 0; i < x->labels->len; i++) {
        const CgToken *name = label_at(x, i);
        if (has_own_name && !on_same_line(name, keyword))
            cg_unit_warn(x->unit, name->place,
                         _("“%.60s” is no label: it becomes a second name for the EQU on line %u"),
                         name->text, keyword->place.line);
        cg_define_equ(x->unit, name, body);
    }
    g_array_set_size(x->labels, 0);
}

const char *cg_expansion_take_counter(CgExpansion *x, const CgToken *keyword)
{
    if (x->labels->len == 0)
        return NULL;
    CgToken counter = *label_at(x, x->labels->len - 1);
    if (!on_same_line(&counter, keyword))
        cg_unit_warn(x->unit, counter.place,
                     _("“%.60s” is no label: it becomes the counter of the FOR on line %u"),
                     counter.text, keyword->place.line);
    g_array_set_size(x->labels, x->labels->len - 1);
    cg_expansion_place_labels(x);
    return counter.text;
}

/* Which of the waiting labels on @token's line was meant as its opcode; labels->len if none. */
static guint guess_opcode(const CgExpansion *x, const CgToken *token)
{
    guint guess = x->labels->len;
    guint best = 0;
    for (guint i = 0; i < x->labels->len; i++) {
        const CgToken *name = label_at(x, i);
        gboolean has_modifier = i + 1 == x->labels->len && cg_token_is_sign(token, '.');
        guint likeness =
            1 + (name->place.column > 1) + 2 * (strlen(name->text) == 3) + 4 * (guint)has_modifier;
        if (on_same_line(name, token) && likeness > best) {
            guess = i;
            best = likeness;
        }
    }
    return guess;
}

const CgToken *cg_expansion_false_opcode(const CgExpansion *x, const CgToken *name, CgTokens rest)
{
    for (guint i = 0; i < rest.count && i < 2 * CG_PMARS_MAX_LABELS; i++)
        if (cg_token_keyword(&rest.at[i]) < CG_KEYWORD_CURLINE)
            return NULL;
    if (g_hash_table_contains(x->false_opcodes, name->text))
        return name;
    guint guess = guess_opcode(x, name);
    return guess < x->labels->len ? label_at(x, guess) : NULL;
}

void cg_expansion_check_labels(CgExpansion *x, CgPlace place)
{
    guint guess = guess_opcode(x, &(CgToken){"", place});
    if (guess + 1 >= x->labels->len)
        return;
    const CgToken *word = label_at(x, guess);
    if (strlen(word->text) != 3 || word->place.column == 1)
        return;
    cg_unit_warn_dropped(x->unit, word->place,
                         _("“%.60s” is not an opcode, so this line holds only labels"), word->text);
    g_hash_table_add(x->false_opcodes, (gpointer)word->text);
}

static void explain_refusal(CgExpansion *x, const CgToken *token)
{
    guint guess = guess_opcode(x, token);
    if (guess == x->labels->len) {
        cg_unit_error(x->unit, token->place,
                      _("A line must begin with a label or an opcode, not with “%.60s”"),
                      token->text);
    } else if (cg_token_is_sign(token, ':')) {
        cg_unit_error(x->unit, token->place, _("A colon must follow its label directly"));
    } else {
        cg_unit_error(x->unit, label_at(x, guess)->place, _("“%.60s” is not an opcode"),
                      label_at(x, guess)->text);
        g_array_set_size(x->labels, guess);
    }
}

void cg_expansion_refuse_line(CgExpansion *x, const CgToken *token)
{
    if (!cg_unit_refuse_foreign(x->unit, token))
        explain_refusal(x, token);
    /* The labels are good, and their uses should not be errors too. */
    cg_expansion_place_labels(x);
}
