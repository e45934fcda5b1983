#include "lib/warrior.h"

#include "asm/assembler.h"
#include "asm/source-file.h"
#include "base/error.h"
#include "lib/settings.h"
#include "redcode/rule-fields.h"

#include <glib/gi18n.h>

static gboolean has_instructions(const CgAssembly *assembly)
{
    return assembly->warrior && assembly->warrior->length > 0;
}

static CoregaugeWarrior *new_warrior(CgWarrior *image, char *source, const CgRules *rules,
                                     guint32 n_warriors)
{
    CoregaugeWarrior *warrior = g_new(CoregaugeWarrior, 1);
    *warrior = (CoregaugeWarrior){
        .image = cg_warrior_ref(image),
        .source = source,
        .name = g_strstrip(g_strdup(image->name)),
        .author = g_strstrip(g_strdup(image->author)),
        .rules = *rules,
        .settings = cg_rules_to_settings(rules, n_warriors),
    };
    return warrior;
}

static CoregaugeWarrior *assemble(const char *data, gsize size, const char *const *settings,
                                  CgMessages *messages)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    g_autofree char *source = cg_source_decode(bytes, _("The source"), NULL, &error);
    if (!source) {
        cg_messages_end_with(messages, COREGAUGE_NOT_REDCODE, error->message);
        return NULL;
    }
    CgRules rules;
    guint32 n_warriors;
    if (!cg_rules_from_settings(settings, source, &rules, &n_warriors, &messages->error))
        return NULL;

    g_autoptr(CgAssembly) assembly =
        cg_assemble_for_match(source, &rules, n_warriors, CG_MATCH_ROUNDS);
    for (guint i = 0; i < assembly->diagnostics->len; i++)
        cg_messages_add_diagnostic(messages, g_ptr_array_index(assembly->diagnostics, i));
    if (has_instructions(assembly))
        return new_warrior(assembly->warrior, g_steal_pointer(&source), &rules, n_warriors);
    if (assembly->warrior)
        cg_messages_end_with(messages, COREGAUGE_NOT_REDCODE,
                             _("The source holds no instructions"));
    messages->status = COREGAUGE_NOT_REDCODE;
    return NULL;
}

CoregaugeStatus coregauge_assemble(const char *source, size_t size, const char *const *rules,
                                   CoregaugeWarrior **warrior, CoregaugeMessage **messages)
{
    CgMessages said = {0};
    if (cg_require(warrior, "warrior", &said.error))
        *warrior =
            cg_require(source, "source", &said.error) ? assemble(source, size, rules, &said) : NULL;
    return cg_messages_hand_over(&said, messages);
}

void coregauge_warrior_free(CoregaugeWarrior *warrior)
{
    if (!warrior)
        return;
    cg_warrior_unref(warrior->image);
    g_free(warrior->source);
    g_free(warrior->name);
    g_free(warrior->author);
    g_strfreev(warrior->settings);
    g_free(warrior);
}

const char *coregauge_warrior_name(const CoregaugeWarrior *warrior)
{
    return warrior ? warrior->name : NULL;
}

const char *coregauge_warrior_author(const CoregaugeWarrior *warrior)
{
    return warrior ? warrior->author : NULL;
}

const char *coregauge_warrior_source(const CoregaugeWarrior *warrior)
{
    return warrior ? warrior->source : NULL;
}

const char *const *coregauge_warrior_rules(const CoregaugeWarrior *warrior)
{
    return warrior ? (const char *const *)warrior->settings : NULL;
}

uint32_t coregauge_warrior_length(const CoregaugeWarrior *warrior)
{
    return warrior ? warrior->image->length : 0;
}

char *coregauge_warrior_code(const CoregaugeWarrior *warrior)
{
    if (!warrior)
        return NULL;
    const CgWarrior *image = warrior->image;
    GString *code = g_string_new(NULL);
    g_string_append_printf(code, "ORG %u\n", image->start);
    if (image->has_pin)
        g_string_append_printf(code, "PIN %" G_GINT64_FORMAT "\n", image->pin);
    for (guint32 i = 0; i < image->length; i++) {
        g_autofree char *line = cg_instruction_to_string(&image->code[i], warrior->rules.core_size);
        g_string_append_c(g_string_append(code, line), '\n');
    }
    return g_string_free(code, FALSE);
}

CgWarrior *cg_warrior_for_match(const CoregaugeWarrior *warrior, guint n_warriors, guint rounds,
                                CgMessages *messages)
{
    g_autoptr(CgAssembly) assembly =
        cg_assemble_for_match(warrior->source, &warrior->rules, n_warriors, rounds);
    if (has_instructions(assembly))
        return cg_warrior_ref(assembly->warrior);
    const CgDiagnostic *fault = cg_assembly_first_error(assembly);
    CgDiagnostic named = fault ? *fault : (CgDiagnostic){CG_SEVERITY_ERROR};
    g_autofree char *text = g_strdup_printf(
        _("“%s” does not assemble where WARRIORS is %u and ROUNDS is %u: %s"), warrior->name,
        n_warriors, rounds, fault ? fault->message : _("The source holds no instructions"));
    named.message = text;
    cg_messages_add_diagnostic(messages, &named);
    messages->status = COREGAUGE_NOT_REDCODE;
    return NULL;
}

static gboolean fit_in(const CoregaugeWarrior *warrior, CgRules *rules, GError **error)
{
    if (rules->core_size == 0)
        *rules = warrior->rules;
    for (guint i = 0; i < CG_N_RULES; i++) {
        const CgRuleField *rule = cg_rule_at(i);
        if (!rule->decides_rounds || cg_rule_get(rules, rule) == cg_rule_get(&warrior->rules, rule))
            continue;
        g_auto(GStrv) others = cg_rules_to_settings(rules, 2);
        return cg_fail(error, CG_ERROR_USAGE,
                       /* Translators: a warrior, and two settings such as "core_size=80". */
                       _("The warriors have different rules: “%s” was assembled with %s, and the "
                         "first one with %s"),
                       warrior->name, warrior->settings[i], others[i]);
    }
    rules->max_length = MAX(rules->max_length, warrior->rules.max_length);
    return TRUE;
}

gboolean cg_warriors_agree(const CoregaugeWarrior *const *warriors, gsize count, const char *name,
                           CgRules *rules, GError **error)
{
    for (gsize i = 0; i < count; i++)
        if (!cg_require(warriors, name, error) || !cg_require(warriors[i], name, error) ||
            !fit_in(warriors[i], rules, error))
            return FALSE;
    return TRUE;
}
