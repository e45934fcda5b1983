#include "app/document/keep-version.h"

/* Measuring a draft records it, so the text on disk may be some way down the list. */
#define RECENT_VERSIONS 50

guint cg_keep_version(CgStore *store, const char *file, const char *source, GError **error)
{
    g_autoptr(GPtrArray) versions = cg_store_list_versions(store, file, error);
    if (!versions)
        return 0;
    for (guint i = 0; i < MIN(versions->len, RECENT_VERSIONS); i++) {
        const CgStoredVersion *version = g_ptr_array_index(versions, i);
        g_autofree char *kept = cg_store_load_version(store, file, version->number, NULL);
        if (g_strcmp0(kept, source) == 0)
            return version->number;
    }
    return cg_store_record_version(store, file, source, error);
}
