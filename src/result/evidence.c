#include "result/evidence.h"

static void clear_named_source(gpointer data)
{
    CgNamedSource *named = data;
    g_free(named->name);
    g_free(named->file);
    g_free(named->source);
}

static GArray *named_sources_new(void)
{
    GArray *named_sources = g_array_new(FALSE, FALSE, sizeof(CgNamedSource));
    g_array_set_clear_func(named_sources, clear_named_source);
    return named_sources;
}

CgEvidence *cg_evidence_new(const CgRules *rules)
{
    CgEvidence *evidence = g_new(CgEvidence, 1);
    *evidence = (CgEvidence){*rules, named_sources_new(), named_sources_new(),
                             g_ptr_array_new_with_free_func(g_free)};
    return evidence;
}

void cg_evidence_free(CgEvidence *evidence)
{
    g_array_unref(evidence->versions);
    g_array_unref(evidence->opponents);
    g_ptr_array_unref(evidence->tables);
    g_free(evidence);
}

void cg_evidence_add(GArray *named_sources, const char *name, const char *file, const char *source)
{
    CgNamedSource named = {g_strdup(name), g_strdup(file), g_strdup(source)};
    g_array_append_val(named_sources, named);
}

const CgOutcomes *cg_evidence_table(const CgEvidence *evidence, guint version, guint opponent)
{
    if (evidence->tables->len == 0)
        return NULL;
    return g_ptr_array_index(evidence->tables, version * evidence->opponents->len + opponent);
}
