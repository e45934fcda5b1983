#include "result/sources.h"

GHashTable *cg_sources_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

const char *cg_sources_add(GHashTable *sources, const char *source)
{
    char *hash = cg_source_hash(source);
    gpointer known = NULL;
    if (g_hash_table_lookup_extended(sources, hash, &known, NULL)) {
        g_free(hash);
        return known;
    }
    g_hash_table_insert(sources, hash, g_strdup(source));
    return hash;
}

char *cg_source_hash(const char *source)
{
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, source, -1);
}
