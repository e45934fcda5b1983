#include "base/json.h"

#include "base/error.h"

#include <float.h>
#include <glib/gi18n.h>
#include <locale.h>

/* Jansson takes the locale's decimal point for one byte, and aborts where it has two. */
static locale_t enter_c_locale(void)
{
    return uselocale(newlocale(LC_ALL_MASK, "C", NULL));
}

json_t *cg_json_parse(const char *text, gsize length, GError **error)
{
    json_error_t fault;
    locale_t usual = enter_c_locale();
    json_t *json =
        json_loadb(text ? text : "", length, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &fault);
    freelocale(uselocale(usual));
    if (!json)
        cg_fail(error, CG_ERROR_INPUT, _("The JSON cannot be read at line %u"), (guint)fault.line);
    return json;
}

/* Left to themselves, versions of Jansson differ in the digits that they print. */
char *cg_json_print(const json_t *json, size_t flags)
{
    locale_t usual = enter_c_locale();
    char *text = json_dumps(json, flags | JSON_REAL_PRECISION(DBL_DECIMAL_DIG));
    freelocale(uselocale(usual));
    return text;
}
