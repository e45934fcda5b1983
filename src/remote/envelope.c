#include "remote/envelope.h"

#include "base/error.h"
#include "sim/job.h"

#include <glib/gi18n.h>

enum {
    FIELD_TAG,
    FIELD_FORMAT,
    FIELD_ENGINE,
    FIELD_CONTENTS,
    FIELD_CHECKSUM,
    N_FIELDS
};

static const char *const tags[] = {
    [CG_ENVELOPE_SHARD] = "coregauge-shard ",
    [CG_ENVELOPE_ANSWER] = "coregauge-answer ",
    [CG_ENVELOPE_GREETING] = "coregauge-worker ",
};

char *cg_envelope_seal(CgEnvelopeKind kind, const GByteArray *contents)
{
    g_autofree char *encoded = g_base64_encode(contents->data, contents->len);
    g_autofree char *body =
        g_strdup_printf("%s%d %d %s", tags[kind], CG_SHARD_FORMAT, CG_BEHAVIOUR_VERSION, encoded);
    g_autofree char *checksum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, body, -1);
    return g_strconcat(body, " ", checksum, "\n", NULL);
}

char *cg_envelope_find(CgEnvelopeKind kind, const char *output)
{
    const char *start = g_strrstr(output, tags[kind]);
    return start ? g_strndup(start, strcspn(start, "\n") + 1) : NULL;
}

static gboolean check_line(CgEnvelopeKind kind, const char *text, GError **error)
{
    const char *end = strchr(text, '\n');
    if (!g_str_has_prefix(text, tags[kind]) && !g_str_has_prefix(tags[kind], text))
        return cg_fail(error, CG_ERROR_INPUT, _("it does not begin with “%.*s”"),
                       (int)strlen(tags[kind]) - 1, tags[kind]);
    if (!end)
        return cg_fail(error, CG_ERROR_INPUT, _("it is cut short"));
    if (end[1] != '\0')
        return cg_fail(error, CG_ERROR_INPUT, _("it is repeated, or followed by something else"));
    return TRUE;
}

/* The versions come before the checksum, which another format may compute in another way. */
static gboolean check_versions(char **fields, GError **error)
{
    guint64 format = 0;
    guint64 engine = 0;
    if (g_strv_length(fields) <= FIELD_CONTENTS ||
        !g_ascii_string_to_unsigned(fields[FIELD_FORMAT], 10, 0, G_MAXUINT, &format, NULL) ||
        !g_ascii_string_to_unsigned(fields[FIELD_ENGINE], 10, 0, G_MAXUINT, &engine, NULL))
        return cg_fail(error, CG_ERROR_INPUT, _("it is damaged"));
    if (format != CG_SHARD_FORMAT || engine != CG_BEHAVIOUR_VERSION)
        return cg_fail(error, CG_ERROR_INPUT,
                       _("it comes from an incompatible version of Coregauge (format %u and "
                         "engine %u, where this one has %d and %d)"),
                       (guint)format, (guint)engine, CG_SHARD_FORMAT, CG_BEHAVIOUR_VERSION);
    return TRUE;
}

static gboolean check_sum(const char *line, char **fields, GError **error)
{
    if (g_strv_length(fields) == N_FIELDS) {
        gssize covered = strrchr(line, ' ') - line;
        g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, line, covered);
        if (g_str_equal(sum, g_strchomp(fields[FIELD_CHECKSUM])))
            return TRUE;
    }
    return cg_fail(error, CG_ERROR_INPUT, _("it is damaged"));
}

GBytes *cg_envelope_open(CgEnvelopeKind kind, const char *text, GError **error)
{
    if (!check_line(kind, text, error))
        return NULL;
    g_auto(GStrv) fields = g_strsplit(text, " ", N_FIELDS);
    if (!check_versions(fields, error) || !check_sum(text, fields, error))
        return NULL;
    gsize size = 0;
    guchar *contents = g_base64_decode(fields[FIELD_CONTENTS], &size);
    return g_bytes_new_take(contents, size);
}

char *cg_envelope_checksum(const char *line)
{
    return g_strndup(strrchr(line, ' ') + 1, CG_CHECKSUM_LENGTH);
}
