/* JSON text, through Jansson, whatever the locale. */
#pragma once

#include <glib.h>
#include <jansson.h>

/* Takes any bytes, which need not end in a zero. Refuses a key that occurs twice. */
json_t *cg_json_parse(const char *text, gsize length, GError **error);

/* @flags are those of json_dumps(). The caller frees it. */
char *cg_json_print(const json_t *json, size_t flags);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)
