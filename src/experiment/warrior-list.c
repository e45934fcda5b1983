#include "experiment/warrior-list.h"

#include "asm/assembler.h"
#include "base/error.h"

#include <glib/gi18n.h>

CgNamedWarrior *cg_named_warrior_new(const CgSource *source, CgWarrior *image)
{
    CgNamedWarrior *warrior = g_new0(CgNamedWarrior, 1);
    warrior->source = source;
    warrior->image = cg_warrior_ref(image);
    warrior->digest = cg_warrior_digest(image);
    warrior->behaviour = CG_CLASS_UNKNOWN;
    gboolean nameless = g_str_equal(image->name, "Unknown");
    warrior->name =
        nameless ? g_filename_display_basename(source->file) : g_strstrip(g_strdup(image->name));
    return warrior;
}

void cg_named_warrior_free(CgNamedWarrior *warrior)
{
    cg_warrior_unref(warrior->image);
    g_clear_pointer(&warrior->dropped, g_ptr_array_unref);
    g_free(warrior->name);
    g_free(warrior);
}

static void clear_left_out(gpointer data)
{
    g_free(((CgLeftOut *)data)->reason);
}

void cg_warrior_list_free(CgWarriorList *list)
{
    g_ptr_array_unref(list->items);
    g_array_unref(list->left_out);
    g_free(list);
}

static GPtrArray *list_dropped(const CgAssembly *assembly, const char *file)
{
    GPtrArray *dropped = NULL;
    for (guint i = 0; i < assembly->diagnostics->len; i++) {
        const CgDiagnostic *diagnostic = g_ptr_array_index(assembly->diagnostics, i);
        if (!diagnostic->drops_code)
            continue;
        if (!dropped)
            dropped = g_ptr_array_new_with_free_func(g_free);
        g_ptr_array_add(dropped,
                        g_strdup_printf("%s:%u: %s", file, diagnostic->line, diagnostic->message));
    }
    return dropped;
}

/* Adds to @problems, one line each, what keeps the source from playing. */
static CgNamedWarrior *assemble(const CgSource *source, const CgRules *rules, GPtrArray *problems)
{
    if (!source->text) {
        g_ptr_array_add(problems, g_strdup(source->problem));
        return NULL;
    }
    g_autoptr(CgAssembly) assembly = cg_assemble(source->text, rules);
    if (assembly->warrior && assembly->warrior->length > 0) {
        CgNamedWarrior *warrior = cg_named_warrior_new(source, assembly->warrior);
        warrior->second_warrior_line = assembly->second_warrior_line;
        warrior->dropped = list_dropped(assembly, source->file);
        return warrior;
    }
    if (assembly->warrior)
        g_ptr_array_add(problems, g_strdup_printf(_("%s: error: the file holds no instructions"),
                                                  source->file));
    for (guint i = 0; i < assembly->diagnostics->len; i++) {
        const CgDiagnostic *diagnostic = g_ptr_array_index(assembly->diagnostics, i);
        if (diagnostic->severity == CG_SEVERITY_ERROR)
            g_ptr_array_add(problems, cg_diagnostic_format(diagnostic, source->file));
    }
    return NULL;
}

static char *with_file_name(const CgNamedWarrior *warrior, guint index)
{
    g_autofree char *file = g_filename_display_basename(warrior->source->file);
    gsize length = strlen(warrior->name);
    gboolean says_name = g_ascii_strncasecmp(file, warrior->name, length) == 0 &&
                         (file[length] == '.' || file[length] == '\0');
    return says_name ? g_steal_pointer(&file) : g_strdup_printf("%s (%s)", warrior->name, file);
}

static char *with_number(const CgNamedWarrior *warrior, guint index)
{
    return g_strdup_printf("%s #%u", warrior->name, index + 1);
}

/* Versions of one warrior often carry the same ";name". */
static void tell_apart(GPtrArray *warriors, char *(*rename)(const CgNamedWarrior *, guint))
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) shared = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < warriors->len; i++) {
        const CgNamedWarrior *warrior = g_ptr_array_index(warriors, i);
        if (!g_hash_table_add(seen, g_strdup(warrior->name)))
            g_hash_table_add(shared, g_strdup(warrior->name));
    }
    for (guint i = 0; i < warriors->len; i++) {
        CgNamedWarrior *warrior = g_ptr_array_index(warriors, i);
        if (g_hash_table_contains(shared, warrior->name)) {
            char *name = rename(warrior, i);
            g_free(warrior->name);
            warrior->name = name;
        }
    }
}

static gboolean check_usable(const CgWarriorList *list, GPtrArray *errors, GError **error)
{
    if (errors->len > 0) {
        g_ptr_array_add(errors, NULL);
        g_autofree char *lines = g_strjoinv("\n", (char **)errors->pdata);
        return cg_fail(error, CG_ERROR_INPUT, "%s", lines);
    }
    if (list->items->len == 0 && list->left_out->len > 0)
        return cg_fail(error, CG_ERROR_INPUT,
                       _("No file in the folder is a warrior under these rules. For example:\n%s"),
                       g_array_index(list->left_out, CgLeftOut, 0).reason);
    return TRUE;
}

CgWarriorList *cg_warrior_list_new(const CgSourceList *sources, const CgRules *rules, CgTwins twins,
                                   GCancellable *cancellable, GError **error)
{
    g_autoptr(CgWarriorList) list = g_new0(CgWarriorList, 1);
    list->items = g_ptr_array_new_with_free_func((GDestroyNotify)cg_named_warrior_free);
    list->left_out = g_array_new(FALSE, FALSE, sizeof(CgLeftOut));
    g_array_set_clear_func(list->left_out, clear_left_out);
    g_autoptr(GHashTable) digests = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) errors = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < sources->items->len; i++) {
        if (g_cancellable_set_error_if_cancelled(cancellable, error))
            return NULL;
        const CgSource *source = g_ptr_array_index(sources->items, i);
        g_autoptr(GPtrArray) problems = g_ptr_array_new_with_free_func(g_free);
        g_autoptr(CgNamedWarrior) warrior =
            assemble(source, rules, source->found_in_folder ? problems : errors);
        if (problems->len > 0) {
            CgLeftOut left_out = {source, g_ptr_array_steal_index(problems, 0)};
            g_array_append_val(list->left_out, left_out);
        }
        if (!warrior)
            continue;
        if (twins == CG_MERGE_TWINS && !g_hash_table_add(digests, g_strdup(warrior->digest)))
            list->n_twins++;
        else
            g_ptr_array_add(list->items, g_steal_pointer(&warrior));
    }
    if (!check_usable(list, errors, error))
        return NULL;
    tell_apart(list->items, with_file_name);
    tell_apart(list->items, with_number);
    return g_steal_pointer(&list);
}

gboolean cg_warrior_list_classify(CgWarriorList *list, const CgRules *rules,
                                  CgCorrections *corrections, GCancellable *cancellable,
                                  GError **error)
{
    for (guint i = 0; i < list->items->len; i++) {
        if (g_cancellable_set_error_if_cancelled(cancellable, error))
            return FALSE;
        CgNamedWarrior *warrior = g_ptr_array_index(list->items, i);
        warrior->behaviour = cg_class_of(warrior->image, rules, corrections);
    }
    return TRUE;
}
