#include "redcode/rules-binary.h"

#include "redcode/rule-fields.h"

void cg_put_rules(GByteArray *out, const CgRules *rules)
{
    guint start = out->len;
    for (guint i = CG_N_FORMAT_1_RULES; i < cg_rule_count(); i++) {
        const CgRuleField *rule = cg_rule_at(i);
        if (cg_rule_get(rules, rule) == 0)
            continue;
        if (out->len == start)
            cg_put_number(out, 0);
        cg_put_string(out, rule->key);
        cg_put_number(out, cg_rule_get(rules, rule));
    }
    if (out->len > start)
        cg_put_string(out, NULL);
    for (guint i = 0; i < CG_N_FORMAT_1_RULES; i++)
        cg_put_number(out, cg_rule_get(rules, cg_rule_at(i)));
}

CgRules cg_get_rules(CgBinaryReader *in)
{
    CgRules rules = {0};
    if (cg_get_mark(in, 0)) {
        for (const char *key; (key = cg_get_string(in));) {
            const CgRuleField *rule = cg_rule_find(key);
            cg_binary_require(in, rule != NULL);
            if (rule)
                cg_rule_set(&rules, rule, cg_get_word(in));
        }
    }
    for (guint i = 0; i < CG_N_FORMAT_1_RULES; i++)
        cg_rule_set(&rules, cg_rule_at(i), cg_get_word(in));
    cg_binary_require(in, cg_rules_validate(&rules, 2, NULL));
    return rules;
}
