#include "store/versions.h"

#include "asm/source-file.h"
#include "base/error.h"
#include "result/sources.h"
#include "store/transaction.h"

#include <glib/gi18n.h>

/* Links among the folders are followed, so that every way to a file finds the same versions. The
 * file itself need not exist any more. */
char *cg_versions_path(const char *file)
{
    g_autofree char *folder = g_path_get_dirname(file);
    g_autofree char *name = g_path_get_basename(file);
    g_autofree char *real = realpath(folder, NULL);
    return real ? g_build_filename(real, name, NULL) : g_canonicalize_filename(file, NULL);
}

/* It also mends a stored copy that has been damaged. */
gint64 cg_versions_keep_source(CgStore *store, const char *source)
{
    g_autofree char *hash = cg_source_hash(source);
    cg_sql(store,
           "INSERT INTO sources (hash, text) VALUES (?1, ?2)"
           " ON CONFLICT (hash) DO UPDATE SET text = ?2 WHERE text IS NOT ?2",
           {.text = hash}, {.text = source});
    return cg_row_integer(cg_sql(store, "SELECT id FROM sources WHERE hash = ?", {.text = hash}),
                          0);
}

static guint count_lines(const char *source)
{
    guint lines = 0;
    for (const char *p = source; *p; p++)
        lines += *p == '\n' || p[1] == '\0';
    return lines;
}

static guint append_version(CgStore *store, const char *path, const char *source)
{
    gint64 source_id = cg_versions_keep_source(store, source);
    sqlite3_stmt *latest = cg_sql(
        store, "SELECT number, source FROM versions WHERE file = ? ORDER BY number DESC LIMIT 1",
        {.text = path});
    guint number = (guint)cg_row_integer(latest, 0);
    if (cg_row_integer(latest, 1) == source_id)
        return number;
    cg_sql(store, "INSERT INTO versions (file, number, time, lines, source) VALUES (?, ?, ?, ?, ?)",
           {.text = path}, {number + 1}, {g_get_real_time() / G_USEC_PER_SEC},
           {count_lines(source)}, {source_id});
    return number + 1;
}

guint cg_store_record_version(CgStore *store, const char *file, const char *source, GError **error)
{
    g_autofree char *path = cg_versions_path(file);
    cg_store_begin(store, CG_TO_WRITE);
    guint number = append_version(store, path, source);
    return cg_store_commit(store, error) ? number : 0;
}

static gboolean is_known(CgStore *store, const char *path, const char *source)
{
    return cg_sql(store, "SELECT 1 FROM versions WHERE file = ? AND source = ?", {.text = path},
                  {cg_versions_keep_source(store, source)}) != NULL;
}

/* Text that is not what the file holds is either a draft, or comes from a measurement that is run
 * again. The second makes no version: it has one, and its relative path may lead elsewhere now. */
void cg_versions_record_measured(CgStore *store, const CgSource *source)
{
    if (!source->text || !g_file_test(source->file, G_FILE_TEST_IS_REGULAR))
        return;
    g_autofree char *path = cg_versions_path(source->file);
    g_autofree char *saved = cg_source_read(path, NULL, NULL);
    if (g_strcmp0(saved, source->text) == 0 ||
        (g_path_is_absolute(source->file) && !is_known(store, path, source->text)))
        append_version(store, path, source->text);
}

static void free_version(gpointer version)
{
    g_free(((CgStoredVersion *)version)->file);
    g_free(((CgStoredVersion *)version)->note);
    g_free(version);
}

#define VERSION_COLUMNS "file, number, time, lines, notes.text"
#define NOTED_VERSIONS " FROM versions LEFT JOIN notes ON version = versions.id"

static gboolean has_words(const CgStoredVersion *version, const char *source, const char *words)
{
    g_autofree char *name = g_filename_display_basename(version->file);
    g_autofree char *joined = g_strjoin(" ", name, version->note, source, NULL);
    g_autofree char *text = g_utf8_make_valid(joined, -1);
    return g_str_match_string(words, text, TRUE);
}

/* Ends the transaction. With @words, the source must follow the other columns. */
static GPtrArray *collect_versions(CgStore *store, sqlite3_stmt *row, const char *words,
                                   GError **error)
{
    g_autoptr(GPtrArray) versions = g_ptr_array_new_with_free_func(free_version);
    for (; row; row = cg_sql_next(store, row)) {
        CgStoredVersion *version = g_new(CgStoredVersion, 1);
        *version = (CgStoredVersion){g_strdup(cg_row_text(row, 0)), (guint)cg_row_integer(row, 1),
                                     cg_row_time(row, 2), (guint)cg_row_integer(row, 3),
                                     g_utf8_make_valid(cg_row_text(row, 4), -1)};
        if (!words || has_words(version, cg_row_text(row, 5), words))
            g_ptr_array_add(versions, version);
        else
            free_version(version);
    }
    return cg_store_commit(store, error) ? g_steal_pointer(&versions) : NULL;
}

GPtrArray *cg_store_list_versions(CgStore *store, const char *file, GError **error)
{
    g_autofree char *path = cg_versions_path(file);
    cg_store_begin(store, CG_TO_READ);
    sqlite3_stmt *row = cg_sql(
        store, "SELECT " VERSION_COLUMNS NOTED_VERSIONS " WHERE file = ? ORDER BY number DESC",
        {.text = path});
    return collect_versions(store, row, NULL, error);
}

GPtrArray *cg_store_list_files(CgStore *store, GError **error)
{
    cg_store_begin(store, CG_TO_READ);
    sqlite3_stmt *row =
        cg_sql(store, "SELECT " VERSION_COLUMNS NOTED_VERSIONS
                      " WHERE id IN (SELECT max(id) FROM versions GROUP BY file) ORDER BY id DESC");
    return collect_versions(store, row, NULL, error);
}

GPtrArray *cg_store_search_versions(CgStore *store, const char *file, const char *words,
                                    GError **error)
{
    g_autofree char *path = file ? cg_versions_path(file) : NULL;
    cg_store_begin(store, CG_TO_READ);
    sqlite3_stmt *row = cg_sql(store,
                               "SELECT " VERSION_COLUMNS ", sources.text" NOTED_VERSIONS
                               " JOIN sources ON sources.id = source WHERE ?1 IN ('', file)"
                               " ORDER BY versions.id DESC",
                               {.text = path ? path : ""});
    return collect_versions(store, row, words, error);
}

gboolean cg_store_set_note(CgStore *store, const char *file, guint number, const char *note,
                           GError **error)
{
    g_autofree char *line = g_strstrip(g_strdelimit(g_utf8_make_valid(note, -1), "\t\r\n", ' '));
    if (g_utf8_strlen(line, -1) > CG_MAX_NOTE_CHARACTERS)
        return cg_fail(error, CG_ERROR_USAGE, _("A note may have at most %d characters"),
                       CG_MAX_NOTE_CHARACTERS);
    g_autofree char *path = cg_versions_path(file);
    cg_store_begin(store, CG_TO_WRITE);
    gint64 id =
        cg_row_integer(cg_sql(store, "SELECT id FROM versions WHERE file = ? AND number = ?",
                              {.text = path}, {number}),
                       0);
    if (id != 0 && *line)
        cg_sql(store, "REPLACE INTO notes (version, text) VALUES (?, ?)", {id}, {.text = line});
    else
        cg_sql(store, "DELETE FROM notes WHERE version = ?", {id});
    g_autofree char *name = g_filename_display_name(file);
    return cg_store_commit(store, error) &&
           (id != 0 ||
            cg_fail(error, CG_ERROR_INPUT, _("%s: the store has no version %u"), name, number));
}

char *cg_store_load_version(CgStore *store, const char *file, guint number, GError **error)
{
    g_autofree char *path = cg_versions_path(file);
    cg_store_begin(store, CG_TO_READ);
    sqlite3_stmt *row = cg_sql(store,
                               "SELECT hash, text FROM versions JOIN sources ON sources.id = source"
                               " WHERE file = ? AND number = ?",
                               {.text = path}, {number});
    g_autofree char *source = g_strdup(cg_row_text(row, 1));
    g_autofree char *hash = cg_source_hash(source);
    gboolean whole = g_str_equal(hash, cg_row_text(row, 0));
    if (!cg_store_commit(store, error))
        return NULL;
    if (whole)
        return g_steal_pointer(&source);
    g_autofree char *name = g_filename_display_name(file);
    cg_fail(error, CG_ERROR_INPUT,
            row ? _("%s: version %u is damaged") : _("%s: the store has no version %u"), name,
            number);
    return NULL;
}

char *cg_version_name(const char *file, guint number)
{
    return g_strdup_printf("%s@%u", file, number);
}

gboolean cg_version_name_parse(const char *name, char **file, guint *number)
{
    const char *at = strrchr(name, '@');
    guint64 parsed = 0;
    if (!at || at == name || !g_ascii_string_to_unsigned(at + 1, 10, 0, G_MAXUINT, &parsed, NULL) ||
        g_file_test(name, G_FILE_TEST_EXISTS))
        return FALSE;
    *file = g_strndup(name, (gsize)(at - name));
    *number = (guint)parsed;
    return TRUE;
}

gboolean cg_store_add_version_to_sources(CgStore *store, CgSourceList *sources, const char *file,
                                         guint number, GError **error)
{
    g_autofree char *source = cg_store_load_version(store, file, number, error);
    g_autofree char *name = cg_version_name(file, number);
    if (source)
        cg_source_list_add_text(sources, name, source);
    return source != NULL;
}
