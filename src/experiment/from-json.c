#include "experiment/json.h"

#include "base/error.h"
#include "experiment/fields.h"
#include "experiment/json-syntax.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

#define MAX_JSON_MEBIBYTES 256

typedef struct {
    GHashTable *sources;
    GString *path; /* of the value being read, such as "experiment.rules.cycles" */
    GError **error;
} Reader;

static gboolean read_object(Reader *in, JsonNode *node, const CgJsonField *fields, gpointer base);

static gboolean refuse(Reader *in, const char *reason)
{
    return cg_fail(in->error, CG_ERROR_INPUT, "%s: %s", in->path->str, reason);
}

static gboolean holds(JsonNode *node, GType type)
{
    return JSON_NODE_HOLDS_VALUE(node) && json_node_get_value_type(node) == type;
}

/* NULL if @node is no string. */
static const char *string_of(JsonNode *node)
{
    return node && holds(node, G_TYPE_STRING) ? json_node_get_string(node) : NULL;
}

/* The string in {"@tag": "…"}, or NULL. */
static const char *tagged_string(JsonNode *node, const char *tag)
{
    JsonObject *object = JSON_NODE_HOLDS_OBJECT(node) ? json_node_get_object(node) : NULL;
    if (!object || json_object_get_size(object) != 1)
        return NULL;
    return string_of(json_object_get_member(object, tag));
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

static gboolean read_string(Reader *in, JsonNode *node, CgFieldForm form, char **place)
{
    const char *hash = form == CG_AS_SOURCE ? tagged_string(node, "sha256") : NULL;
    const char *base64 = tagged_string(node, "base64");
    g_clear_pointer(place, g_free);
    if (hash) {
        *place = in->sources ? g_strdup(g_hash_table_lookup(in->sources, hash)) : NULL;
        return *place || refuse(in, _("the source is missing"));
    }
    *place = base64 ? decode_base64(base64) : g_strdup(string_of(node));
    if (!*place)
        return refuse(in, _("expected a string"));
    return form == CG_AS_BYTES || g_utf8_validate(*place, -1, NULL) ||
           refuse(in, _("expected text in UTF-8"));
}

static gboolean read_number(Reader *in, JsonNode *node, guint32 most, guint32 *place)
{
    gint64 number = holds(node, G_TYPE_INT64) ? json_node_get_int(node) : -1;
    if (number < 0 || number > most)
        return cg_fail(in->error, CG_ERROR_INPUT, _("%s: expected a whole number from 0 to %u"),
                       in->path->str, most);
    *place = (guint32)number;
    return TRUE;
}

static gboolean read_real(Reader *in, JsonNode *node, guint32 most, double *place)
{
    const char *digits = string_of(node);
    char *end = NULL;
    double real = digits && *digits ? g_ascii_strtod(digits, &end) : -1;
    if (holds(node, G_TYPE_DOUBLE) || holds(node, G_TYPE_INT64))
        real = json_node_get_double(node);
    if ((end && *end) || !(real >= 0 && real <= most))
        return cg_fail(in->error, CG_ERROR_INPUT, _("%s: expected a number from 0 to %u"),
                       in->path->str, most);
    *place = real;
    return TRUE;
}

static gboolean read_choice(Reader *in, JsonNode *node, const char *const *names, guint *place)
{
    for (*place = 0; names[*place]; ++*place)
        if (g_strcmp0(names[*place], string_of(node)) == 0)
            return TRUE;
    g_autofree char *list = g_strjoinv(", ", (char **)names);
    return cg_fail(in->error, CG_ERROR_INPUT, _("%s: expected one of: %s"), in->path->str, list);
}

static gboolean read_format(Reader *in, JsonNode *node)
{
    guint32 format = 0;
    if (!read_number(in, node, G_MAXUINT32, &format))
        return FALSE;
    return format == CG_EXPERIMENT_FORMAT ||
           refuse(in, _("this format is from another version of Coregauge"));
}

static gboolean read_source(Reader *in, JsonNode *node, const CgJsonField *fields,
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

static gboolean read_item(Reader *in, JsonNode *node, const CgJsonField *field, gpointer place)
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

static gboolean read_list(Reader *in, JsonNode *node, const CgJsonField *field, gpointer place)
{
    if (!JSON_NODE_HOLDS_ARRAY(node))
        return refuse(in, _("expected a list"));
    JsonArray *items = json_node_get_array(node);
    if (json_array_get_length(items) > CG_MAX_SOURCES)
        return cg_fail(in->error, CG_ERROR_INPUT, _("%s: too many items; the limit is %d"),
                       in->path->str, CG_MAX_SOURCES);
    gsize parent = in->path->len;
    for (guint i = 0; i < json_array_get_length(items); i++) {
        g_string_append_printf(in->path, "[%u]", i);
        if (!read_item(in, json_array_get_element(items, i), field, place))
            return FALSE;
        g_string_truncate(in->path, parent);
    }
    return TRUE;
}

static gboolean read_field(Reader *in, JsonNode *node, const CgJsonField *field, gpointer place)
{
    if (!node || JSON_NODE_HOLDS_NULL(node))
        return !field->required || refuse(in, _("this value is missing"));
    switch (field->form) {
    case CG_AS_FORMAT:
        return read_format(in, node);
    case CG_AS_FLAG:
        if (!holds(node, G_TYPE_BOOLEAN))
            return refuse(in, _("expected true or false"));
        *(gboolean *)place = json_node_get_boolean(node);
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
    case CG_AS_OBJECT:
        break;
    }
    return read_object(in, node, field->fields, place);
}

/* A member that this version would ignore could change what the experiment means. */
static gboolean check_members(Reader *in, JsonObject *object, const CgJsonField *fields)
{
    g_autoptr(GList) names = json_object_get_members(object);
    for (GList *name = names; name; name = name->next) {
        const CgJsonField *field = fields;
        while (field->name && !g_str_equal(field->name, name->data))
            field++;
        if (!field->name)
            return cg_fail(in->error, CG_ERROR_INPUT, _("%s: there is no setting “%s”"),
                           in->path->str, (const char *)name->data);
    }
    return TRUE;
}

static gboolean read_object(Reader *in, JsonNode *node, const CgJsonField *fields, gpointer base)
{
    if (!JSON_NODE_HOLDS_OBJECT(node))
        return refuse(in, _("expected an object"));
    JsonObject *object = json_node_get_object(node);
    gsize parent = in->path->len;
    for (const CgJsonField *field = fields; field->name; field++) {
        g_string_append_printf(in->path, ".%s", field->name);
        if (!read_field(in, json_object_get_member(object, field->name), field,
                        (char *)base + field->offset))
            return FALSE;
        g_string_truncate(in->path, parent);
    }
    return check_members(in, object, fields);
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
    g_autoptr(JsonParser) parser = json_parser_new();
    if (!cg_json_check_syntax(length > 0 ? json : "", length, error) ||
        !json_parser_load_from_data(parser, json, (gssize)length, error))
        return NULL;

    g_autoptr(CgExperiment) experiment = cg_experiment_new(NULL);
    g_autoptr(GString) path = g_string_new("experiment");
    Reader in = {sources, path, error};
    JsonNode *root = json_parser_get_root(parser);
    gboolean valid = root ? read_object(&in, root, cg_experiment_fields, experiment)
                          : refuse(&in, _("expected an object"));
    return valid && check_consistency(experiment, error) ? g_steal_pointer(&experiment) : NULL;
}
