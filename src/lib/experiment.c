#include "lib/experiment.h"

#include "asm/source-file.h"
#include "base/error.h"
#include "base/json.h"
#include "experiment/fields.h"
#include "experiment/hill-choice.h"
#include "experiment/json.h"
#include "lib/settings.h"

#include <glib/gi18n.h>

/* The subtotal that a source counts in unless it says otherwise, since it has no folder. */
#define DEFAULT_GROUP "sources"

static gboolean refuse(const char *name, const char *reason, GError **error)
{
    return cg_fail(error, CG_ERROR_INPUT, "experiment.%s: %s", name, reason);
}

static gboolean add_setting(GPtrArray *settings, const char *name, const json_t *value,
                            GError **error)
{
    if (json_is_string(value))
        g_ptr_array_add(settings, g_strconcat(name, "=", json_string_value(value), NULL));
    else if (json_is_integer(value))
        g_ptr_array_add(
            settings, g_strdup_printf("%s=%" JSON_INTEGER_FORMAT, name, json_integer_value(value)));
    else if (value && !json_is_null(value))
        return cg_fail(error, CG_ERROR_INPUT, _("“%s” takes a name or a whole number"), name);
    return TRUE;
}

static gboolean read_rules(json_t *request, CgRules *rules, GError **error)
{
    g_autoptr(GPtrArray) settings = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    json_t *changes = json_object_get(request, "rules");
    if (changes && !json_is_object(changes) && !json_is_null(changes))
        return refuse("rules", _("expected an object"), error);
    for (void *at = json_object_iter(changes); at; at = json_object_iter_next(changes, at))
        if (!add_setting(settings, json_object_iter_key(at), json_object_iter_value(at), error))
            return FALSE;
    return add_setting(settings, "hill", json_object_get(request, "hill"), error) &&
           cg_rules_from_settings((const char *const *)settings->pdata, "", rules, NULL, error);
}

/* The version of pMARS is no rule in this sense. */
static gboolean sets_rules(json_t *request)
{
    json_t *changes = json_object_get(request, "rules");
    return json_is_string(json_object_get(request, "hill")) ||
           json_is_number(json_object_get(request, "hill")) ||
           json_object_size(changes) > (json_object_get(changes, "pmars") != NULL);
}

static gboolean add_source(CgSourceList *sources, json_t *item, const char *list, GError **error)
{
    if (json_is_string(item))
        return cg_source_list_add_path(sources, json_string_value(item), error);
    g_autofree char *place = g_strdup_printf("%s[%u]", list, sources->paths->len);
    const char *text = NULL;
    CgSource source = {.file = place, .group = (char *)DEFAULT_GROUP};
    if (json_unpack(item, "{ss s?s s?s !}", "source", &text, "file", &source.file, "group",
                    &source.group) != 0)
        return refuse(
            place,
            _("expected a path, or an object with the strings “source” and perhaps “file” "
              "and “group”"),
            error);
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autofree char *decoded = cg_source_decode(bytes, source.file, NULL, error);
    if (!decoded)
        return FALSE;
    source.text = decoded;
    g_ptr_array_add(sources->paths, g_strdup(source.file));
    cg_source_list_add(sources, &source);
    return TRUE;
}

static gboolean is_source_list(const CgJsonField *field)
{
    for (const CgJsonField *member = field->fields; member && member->name; member++)
        if (member->form == CG_AS_SOURCES)
            return TRUE;
    return FALSE;
}

static gboolean read_sources(json_t *request, const CgJsonField *field, CgExperiment *experiment,
                             GError **error)
{
    json_t *list = json_object_get(request, field->name);
    if (list && !json_is_array(list) && !json_is_null(list))
        return refuse(field->name, _("expected a list"), error);
    if (json_array_size(list) > CG_MAX_SOURCES)
        return cg_fail(error, CG_ERROR_INPUT, _("%s: too many items; the limit is %d"), field->name,
                       CG_MAX_SOURCES);
    for (gsize i = 0; i < json_array_size(list); i++)
        if (!add_source(G_STRUCT_MEMBER_P(experiment, field->offset), json_array_get(list, i),
                        field->name, error))
            return FALSE;
    return TRUE;
}

/* Puts the request's settings over the defaults in @experiment, by way of the stored form, whose
 * reader checks them all. */
static CgExperiment *with_settings(const CgExperiment *experiment, json_t *request, GError **error)
{
    g_autoptr(json_t) settings = json_copy(request);
    json_object_del(settings, "hill");
    json_object_del(settings, "rules");
    for (const CgJsonField *field = cg_experiment_fields; field->name; field++)
        if (is_source_list(field) || json_is_null(json_object_get(settings, field->name)))
            json_object_del(settings, field->name);
    if (json_object_get(settings, "rounds") && !json_object_get(settings, "budget"))
        json_object_set_new(settings, "budget", json_string("rounds"));

    g_autofree char *defaults = cg_experiment_to_json(experiment, NULL);
    g_autoptr(json_t) stored = cg_json_parse(defaults, strlen(defaults), NULL);
    json_object_update(stored, settings);
    g_autofree char *json = cg_json_print(stored, JSON_COMPACT);
    return cg_experiment_from_json(json, strlen(json), NULL, error);
}

/* The processes of one fork() would all draw the same from GLib's global generator. */
static guint32 fresh_seed(void)
{
    g_autoptr(GRand) rand = g_rand_new();
    return g_rand_int(rand);
}

CgExperiment *cg_experiment_from_request(const char *json, GError **error)
{
    g_autoptr(json_t) request = cg_json_parse(json, strlen(json), error);
    if (!request)
        return NULL;
    if (!json_is_object(request) || json_object_get(request, "format"))
        return cg_experiment_from_json(json, strlen(json), NULL, error);

    g_autoptr(CgExperiment) defaults = cg_experiment_new(NULL);
    defaults->seed = fresh_seed();
    g_autoptr(CgExperiment) experiment = read_rules(request, &defaults->rules, error)
                                             ? with_settings(defaults, request, error)
                                             : NULL;
    for (const CgJsonField *field = cg_experiment_fields; experiment && field->name; field++)
        if (is_source_list(field) && !read_sources(request, field, experiment, error))
            return NULL;
    if (experiment && !sets_rules(request))
        cg_experiment_choose_hill(experiment);
    return g_steal_pointer(&experiment);
}
