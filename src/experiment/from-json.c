#include "experiment/json.h"

#include "base/error.h"
#include "base/json.h"
#include "experiment/fields.h"

#include <glib/gi18n.h>

#define MAX_JSON_MEBIBYTES 256

typedef struct {
    GHashTable *sources;
    GString *path; /* of the value being read, such as "experiment.rules.cycles" */
    GError **error;
} Reader;

static gboolean read_object(Reader *in, json_t *node, const CgJsonField *fields, gpointer base);

static gboolean refuse(Reader *in, const char *reason)
{
    return cg_fail(in->error, CG_ERROR_INPUT, "%s: %s", in->path->str, reason);
}

/* The string in {"@tag": "…"}, or NULL. */
static const char *tagged_string(json_t *node, const char *tag)
{
    return json_object_size(node) == 1 ? json_string_value(json_object_get(node, tag)) : NULL;
}

static char *decode_base64(const char *base64)
{
    gsize size = 0;
    g_autofree guchar *bytes = g_base64_decode(base64, &size);
    char *string = size > 0 ? g_strndup((const char *)bytes, size) : g_strdup("");
    g_autofree char *again = g_base64_encode((const guchar *)string, strlen(string));
    if (!g_str_equal(again, base64))
        g_clear_pointer(&string, g_free);
    return string;
}

static gboolean read_string(Reader *in, json_t *node, CgFieldForm form, char **place)
{
    const char *hash = form == CG_AS_SOURCE ? tagged_string(node, "sha256") : NULL;
    const char *base64 = tagged_string(node, "base64");
    g_clear_pointer(place, g_free);
    if (hash) {
        *place = in->sources ? g_strdup(g_hash_table_lookup(in->sources, hash)) : NULL;
        return *place || refuse(in, _("the source is missing"));
    }
    *place = base64 ? decode_base64(base64) : g_strdup(json_string_value(node));
    if (!*place)
        return refuse(in, _("expected a string"));
    return form == CG_AS_BYTES || g_utf8_validate(*place, -1, NULL) ||
           refuse(in, _("expected text in UTF-8"));
}

static gboolean read_number(Reader *in, json_t *node, guint32 most, guint32 *place)
{
    gint64 number = json_is_integer(node) ? json_integer_value(node) : -1;
    if (number < 0 || number > most)
        return cg_fail(in->error, CG_ERROR_INPUT, _("%s: expected a whole number from 0 to %u"),
                       in->path->str, most);
    *place = (guint32)number;
    return TRUE;
}

/* Stored experiments may have a real with an exponent in a string. */
static gboolean read_real(Reader *in, json_t *node, guint32 most, double *place)
{
    const char *digits = json_string_value(node);
    char *end = NULL;
    double real = digits && *digits ? g_ascii_strtod(digits, &end) : -1;
    if (json_is_number(node))
        real = json_number_value(node);
    if ((end && *end) || !(real >= 0 && real <= most))
        return cg_fail(in->error, CG_ERROR_INPUT, _("%s: expected a number from 0 to %u"),
                       in->path->str, most);
    *place = real;
    return TRUE;
}

static gboolean read_choice(Reader *in, json_t *node, const char *const *names, guint *place)
{
    for (*place = 0; names[*place]; ++*place)
        if (g_strcmp0(names[*place], json_string_value(node)) == 0)
            return TRUE;
    g_autofree char *list = g_strjoinv(", ", (char **)names);
    return cg_fail(in->error, CG_ERROR_INPUT, _("%s: expected one of: %s"), in->path->str, list);
}

static gboolean read_format(Reader *in, json_t *node)
{
    guint32 format = 0;
    if (!read_number(in, node, G_MAXUINT32, &format))
        return FALSE;
    return format == CG_EXPERIMENT_FORMAT ||
           refuse(in, _("this format is from another version of Coregauge"));
}

static gboolean read_source(Reader *in, json_t *node, const CgJsonField *fields,
                            CgSourceList *sources)
{
    CgSource source = {0};
    gboolean valid = read_object(in, node, fields, &source);
    if (valid && !source.text == !source.problem)
        valid = refuse(in, _("expected either a source or a problem"));
    if (valid)
        cg_source_list_add(sources, &source);
    cg_source_clear(&source);
    return valid;
}

static gboolean read_item(Reader *in, json_t *node, const CgJsonField *field, gpointer place)
{
    if (field->form == CG_AS_SOURCES)
        return read_source(in, node, field->fields, place);
    g_autofree char *string = NULL;
    if (!read_string(in, node, CG_AS_BYTES, &string))
        return FALSE;
    gpointer item =
        field->form == CG_AS_HILLS ? (gpointer)cg_hill_find(string) : g_steal_pointer(&string);
    if (!item)
        return refuse(in, _("there is no such hill"));
    g_ptr_array_add(*(GPtrArray **)place, item);
    return TRUE;
}

static gboolean read_list(Reader *in, json_t *node, const CgJsonField *field, gpointer place)
{
    if (!json_is_array(node))
        return refuse(in, _("expected a list"));
    if (json_array_size(node) > CG_MAX_SOURCES)
        return cg_fail(in->error, CG_ERROR_INPUT, _("%s: too many items; the limit is %d"),
                       in->path->str, CG_MAX_SOURCES);
    gsize parent = in->path->len;
    for (guint i = 0; i < json_array_size(node); i++) {
        g_string_append_printf(in->path, "[%u]", i);
        if (!read_item(in, json_array_get(node, i), field, place))
            return FALSE;
        g_string_truncate(in->path, parent);
    }
    return TRUE;
}

static gboolean read_field(Reader *in, json_t *node, const CgJsonField *field, gpointer place)
{
    if (!node || json_is_null(node))
        return !field->required || refuse(in, _("this value is missing"));
    switch (field->form) {
    case CG_AS_FORMAT:
        return read_format(in, node);
    case CG_AS_FLAG:
        if (!json_is_boolean(node))
            return refuse(in, _("expected true or false"));
        *(gboolean *)place = json_is_true(node);
        return TRUE;
    case CG_AS_NUMBER:
        return read_number(in, node, field->most, place);
    case CG_AS_REAL:
        return read_real(in, node, field->most, place);
    case CG_AS_CHOICE:
        return read_choice(in, node, field->names, place);
    case CG_AS_TEXT:
    case CG_AS_BYTES:
    case CG_AS_SOURCE:
        return read_string(in, node, field->form, place);
    case CG_AS_STRINGS:
    case CG_AS_HILLS:
    case CG_AS_SOURCES:
        return read_list(in, node, field, place);
    case CG_AS_RULES:
        *(CgRules *)place = (CgRules){0};
        return read_object(in, node, cg_rules_json_fields((CgJsonField[CG_N_RULES + 1]){0}), place);
    case CG_AS_OBJECT:
        break;
    }
    return read_object(in, node, field->fields, place);
}

/* A member that this version would ignore could change what the experiment means. */
static gboolean check_members(Reader *in, json_t *object, const CgJsonField *fields)
{
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        const char *name = json_object_iter_key(at);
        const CgJsonField *field = fields;
        while (field->name && !g_str_equal(field->name, name))
            field++;
        if (!field->name)
            return cg_fail(in->error, CG_ERROR_INPUT, _("%s: there is no setting “%s”"),
                           in->path->str, name);
    }
    return TRUE;
}

static gboolean read_object(Reader *in, json_t *node, const CgJsonField *fields, gpointer base)
{
    if (!json_is_object(node))
        return refuse(in, _("expected an object"));
    gsize parent = in->path->len;
    for (const CgJsonField *field = fields; field->name; field++) {
        g_string_append_printf(in->path, ".%s", field->name);
        if (!read_field(in, json_object_get(node, field->name), field,
                        (char *)base + field->offset))
            return FALSE;
        g_string_truncate(in->path, parent);
    }
    return check_members(in, node, fields);
}

static gboolean check_consistency(const CgExperiment *experiment, GError **error)
{
    g_autoptr(GError) fault = NULL;
    if (!cg_rules_validate(&experiment->rules, 2, &fault))
        return cg_fail(error, CG_ERROR_INPUT, "experiment.rules: %s", fault->message);
    if (experiment->budget == CG_BUDGET_ROUNDS && experiment->rounds == 0)
        return cg_fail(error, CG_ERROR_INPUT, "experiment.rounds: %s", _("this value is missing"));
    return TRUE;
}

CgExperiment *cg_experiment_from_json(const char *json, gsize length, GHashTable *sources,
                                      GError **error)
{
    if (length > (gsize)MAX_JSON_MEBIBYTES << 20) {
        cg_fail(error, CG_ERROR_INPUT, _("The experiment is too large; the limit is %d MiB"),
                MAX_JSON_MEBIBYTES);
        return NULL;
    }
    g_autoptr(json_t) root = cg_json_parse(json, length, error);
    if (!root)
        return NULL;

    g_autoptr(CgExperiment) experiment = cg_experiment_new(NULL);
    experiment->methods = CG_METHODS_1; /* which has no word for itself */
    g_autoptr(GString) path = g_string_new("experiment");
    Reader in = {sources, path, error};
    gboolean valid = read_object(&in, root, cg_experiment_fields, experiment);
    return valid && check_consistency(experiment, error) ? g_steal_pointer(&experiment) : NULL;
}
