#include "app/editor/confirmations.h"

#include "app/editor/proposals.h"

struct CgConfirmations {
    CgWorkspace *workspace;
    CgDocument *document;
    CgRules rules;       /* the document's, when they were made */
    GHashTable *results; /* by a draft's text, and once that has been seen, by its digest too */
};

CgConfirmations *cg_confirmations_new(CgWorkspace *workspace, CgDocument *document)
{
    CgConfirmations *confirmations = g_new(CgConfirmations, 1);
    *confirmations =
        (CgConfirmations){workspace, document,
                          .results = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                           (GDestroyNotify)cg_result_unref)};
    return confirmations;
}

void cg_confirmations_free(CgConfirmations *confirmations)
{
    g_hash_table_unref(confirmations->results);
    g_free(confirmations);
}

void cg_confirmations_clear(CgConfirmations *confirmations)
{
    g_hash_table_remove_all(confirmations->results);
}

static void follow_rules(CgConfirmations *confirmations)
{
    CgRules rules = cg_document_get_rules(confirmations->document);
    if (!cg_rules_equal(&rules, &confirmations->rules))
        cg_confirmations_clear(confirmations);
    confirmations->rules = rules;
}

static gboolean have_same_texts(const GPtrArray *some, const GPtrArray *others)
{
    for (guint i = 0; some->len == others->len && i < some->len; i++)
        if (g_strcmp0(((CgSource *)some->pdata[i])->text, ((CgSource *)others->pdata[i])->text) !=
            0)
            return FALSE;
    return some->len == others->len;
}

gboolean cg_confirmations_add(CgConfirmations *confirmations, const CgMeasuredChange *change)
{
    if (g_strcmp0(change->before, cg_document_get_saved_source(confirmations->document)) != 0)
        return FALSE;
    g_autoptr(CgExperiment) own =
        cg_proposal_new("compare", confirmations->workspace, confirmations->document);
    if (!cg_rules_equal(&own->rules, &change->experiment->rules) ||
        !have_same_texts(own->opponents.items, change->experiment->opponents.items))
        return FALSE;
    follow_rules(confirmations);
    g_hash_table_insert(confirmations->results, g_strdup(change->after),
                        cg_result_ref(change->result));
    return TRUE;
}

const CgResult *cg_confirmations_find(CgConfirmations *confirmations)
{
    follow_rules(confirmations);
    const CgWarrior *warrior = cg_document_get_assembly(confirmations->document)->warrior;
    g_autofree char *draft = cg_document_dup_source(confirmations->document);
    const CgResult *result = g_hash_table_lookup(confirmations->results, draft);
    if (result)
        g_hash_table_insert(confirmations->results, g_strdup(cg_warrior_digest(warrior)),
                            cg_result_ref(result));
    return g_hash_table_lookup(confirmations->results, cg_warrior_digest(warrior));
}
