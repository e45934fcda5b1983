#include "cli/history-lists.h"

#include "cli/commands.h"
#include "store/history.h"
#include "store/notebook.h"
#include "store/versions.h"

#include <glib/gi18n.h>

#define SCREENFUL 20

static gboolean is_for_people(const CgOutput *output)
{
    return !output->json && !output->csv;
}

static CgValue *time_value(gint64 time, const CgOutput *output)
{
    g_autoptr(GDateTime) utc = g_date_time_new_from_unix_utc(time);
    g_autoptr(GDateTime) local = g_date_time_to_local(utc);
    g_autofree char *text = is_for_people(output) && local ? g_date_time_format(local, "%F %R")
                                                           : g_date_time_format_iso8601(utc);
    return cg_text(text);
}

/* An id is typed back in, so its digits are not grouped. */
static CgValue *id_value(gint64 id, const CgOutput *output)
{
    g_autofree char *digits = g_strdup_printf("%" G_GINT64_FORMAT, id);
    return is_for_people(output) ? cg_text(digits) : cg_integer(id);
}

static CgValue *state_value(CgResultState state)
{
    if (state == CG_RESULT_FINISHED)
        return cg_keyword("finished", "finished");
    return state == CG_RESULT_STOPPED ? cg_keyword("stopped", "stopped")
                                      : cg_keyword("unfinished", "unfinished");
}

static CgTable *measurements_table(const GPtrArray *entries, const CgOutput *output)
{
    CgTable *table = cg_table_new("measurements", cg_phrase("Measurements, newest first"));
    cg_table_add_column(table, "id", cg_phrase("ID"));
    cg_table_add_column(table, "kind", NULL);
    cg_table_add_column(table, "finished", NULL);
    cg_table_add_column(table, "time", cg_phrase("Begun"));
    cg_table_add_column(table, "state", cg_phrase("State"));
    cg_table_add_column(table, "title", cg_phrase("Measurement"));
    cg_table_add_column(table, "finding", output->verbose ? cg_phrase("Finding") : NULL);
    for (guint i = 0; i < entries->len; i++) {
        const CgHistoryEntry *entry = g_ptr_array_index(entries, i);
        cg_table_add(table, id_value(entry->id, output), cg_text(entry->kind),
                     cg_boolean(entry->state == CG_RESULT_FINISHED),
                     time_value(entry->time, output), state_value(entry->state),
                     entry->title ? cg_value_ref(entry->title) : cg_text(entry->kind),
                     cg_value_ref(entry->finding));
    }
    return table;
}

static GPtrArray *find_measurements(CgStore *store, const char *search, guint limit, GError **error)
{
    GPtrArray *entries = cg_store_list_measurements(store, 0, search ? 0 : limit, error);
    for (guint i = entries && search ? entries->len : 0; i-- > 0;)
        if (!cg_history_entry_matches(g_ptr_array_index(entries, i), search))
            g_ptr_array_remove_index(entries, i);
    if (entries && limit > 0 && entries->len > limit)
        g_ptr_array_set_size(entries, (int)limit);
    return entries;
}

gboolean cg_print_measurements(CgStore *store, const char *search, guint limit,
                               const CgOutput *output, GError **error)
{
    gboolean one_screen = limit == 0 && is_for_people(output);
    g_autoptr(GPtrArray) entries =
        find_measurements(store, search, one_screen ? SCREENFUL + 1 : limit, error);
    if (!entries)
        return FALSE;
    if (entries->len == 0 && is_for_people(output))
        return cg_command_print(search ? _("Nothing has these words.\n")
                                       : _("There are no measurements yet.\n"),
                                error);
    gboolean cut = one_screen && entries->len > SCREENFUL;
    if (cut)
        g_ptr_array_set_size(entries, SCREENFUL);
    g_autoptr(CgTable) table = measurements_table(entries, output);
    return cg_output_write_table(output, table, error) &&
           (!cut || cg_command_print(_("There are older ones: --limit N lists more.\n"), error));
}

/* People see only the columns that hold something. */
static void add_notebook_columns(CgTable *table, const GPtrArray *versions, GHashTable *marks)
{
    gboolean scored = FALSE, placed = FALSE, noted = FALSE;
    for (guint i = 0; i < versions->len; i++) {
        const CgStoredVersion *version = g_ptr_array_index(versions, i);
        const CgVersionMarks *own = g_hash_table_lookup(marks, GUINT_TO_POINTER(version->number));
        scored |= own != NULL;
        placed |= own && own->hill;
        noted |= *version->note != '\0';
    }
    cg_table_add_column(table, "score", scored ? cg_phrase("Score") : NULL);
    cg_table_add_column(table, "low", NULL);
    cg_table_add_column(table, "high", NULL);
    cg_table_add_column(table, "against", scored ? cg_phrase("Against") : NULL);
    cg_table_add_column(table, "place", placed ? cg_phrase("Place") : NULL);
    cg_table_add_column(table, "hill_name", placed ? cg_phrase("Hill") : NULL);
    cg_table_add_column(table, "note", noted ? cg_phrase("Note") : NULL);
}

static void add_notebook_cells(CgTable *table, const CgStoredVersion *version, GHashTable *marks)
{
    const CgVersionMarks *own = g_hash_table_lookup(marks, GUINT_TO_POINTER(version->number));
    if (own)
        cg_table_add(table, cg_real(own->score.estimate, 1), cg_real(own->score.low, 1),
                     cg_real(own->score.high, 1), cg_value_ref(own->field),
                     own->hill ? cg_integer(own->place) : NULL, cg_value_ref(own->hill));
    else
        cg_table_add(table, NULL, NULL, NULL, NULL, NULL, NULL);
    cg_table_add(table, *version->note ? cg_text(version->note) : NULL);
}

static GPtrArray *find_versions(CgStore *store, const char *file, const char *search,
                                GError **error)
{
    if (search)
        return cg_store_search_versions(store, file, search, error);
    return file ? cg_store_list_versions(store, file, error) : cg_store_list_files(store, error);
}

gboolean cg_print_versions(CgStore *store, const char *file, const char *search, guint limit,
                           const CgOutput *output, GError **error)
{
    g_autoptr(GPtrArray) versions = find_versions(store, file, search, error);
    if (!versions)
        return FALSE;
    if (versions->len == 0 && is_for_people(output))
        return cg_command_print(search ? _("Nothing has these words.\n")
                                       : _("There are no versions yet. One is kept when a warrior "
                                           "is saved or measured.\n"),
                                error);
    if (limit > 0 && versions->len > limit)
        g_ptr_array_set_size(versions, (int)limit);
    g_autoptr(GHashTable) marks =
        file ? cg_store_load_marks(store, file, NULL, error) : g_hash_table_new(NULL, NULL);
    if (!marks)
        return FALSE;

    g_autoptr(CgTable) table =
        cg_table_new("versions", file || search ? cg_phrase("Versions, newest first")
                                                : cg_phrase("The latest version of each warrior"));
    cg_table_add_column(table, "name", cg_phrase("Version"));
    cg_table_add_column(table, "file", NULL);
    cg_table_add_column(table, "number", NULL);
    cg_table_add_column(table, "time", cg_phrase("Recorded"));
    cg_table_add_column(table, "lines", cg_phrase("Lines"));
    add_notebook_columns(table, versions, marks);
    for (guint i = 0; i < versions->len; i++) {
        const CgStoredVersion *version = g_ptr_array_index(versions, i);
        g_autofree char *name = cg_version_name(file ? file : version->file, version->number);
        cg_table_add(table, cg_text(name), cg_text(version->file), cg_integer(version->number),
                     time_value(version->time, output), cg_integer(version->n_lines));
        add_notebook_cells(table, version, marks);
    }
    return cg_output_write_table(output, table, error);
}
