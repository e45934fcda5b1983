#include "result/fields.h"

#include "result/result.h"

static const CgStoredField table[] = {
    {"id", CG_STORED_TEXT, offsetof(CgTable, id), .required = TRUE},
    {"title", CG_STORED_VALUE, offsetof(CgTable, title)},
    {"shape", CG_STORED_NUMBER, offsetof(CgTable, shape), CG_JSON_NESTED_MAP},
    {"detail", CG_STORED_FLAG, offsetof(CgTable, detail)},
    {"columns", CG_STORED_NAMED_VALUES, offsetof(CgTable, columns)},
    {"cells", CG_STORED_VALUES, offsetof(CgTable, cells)},
    {NULL},
};

static const CgStoredField axis[] = {
    {"label", CG_STORED_VALUE, offsetof(CgAxis, label)},
    {"logarithmic", CG_STORED_FLAG, offsetof(CgAxis, logarithmic)},
    {"from_zero", CG_STORED_FLAG, offsetof(CgAxis, from_zero)},
    {NULL},
};

static const CgStoredField series[] = {
    {"label", CG_STORED_VALUE, offsetof(CgSeries, label)},
    {"style", CG_STORED_NUMBER, offsetof(CgSeries, style), CG_STYLE_BARS},
    {"column", CG_STORED_ID, offsetof(CgSeries, column), .required = TRUE},
    {"low", CG_STORED_ID, offsetof(CgSeries, low)},
    {"high", CG_STORED_ID, offsetof(CgSeries, high)},
    {"colour", CG_STORED_NUMBER, offsetof(CgSeries, colour), G_MAXUINT32},
    {NULL},
};

static const CgStoredField guide[] = {
    {"on_key_axis", CG_STORED_FLAG, offsetof(CgGuide, on_key_axis)},
    {"position", CG_STORED_REAL, offsetof(CgGuide, position)},
    {"label", CG_STORED_VALUE, offsetof(CgGuide, label)},
    {NULL},
};

static const CgStoredField chart[] = {
    {"table", CG_STORED_TABLE, offsetof(CgChart, table), .required = TRUE},
    {"id", CG_STORED_ID, offsetof(CgChart, id), .required = TRUE},
    {"kind", CG_STORED_NUMBER, offsetof(CgChart, kind), CG_CHART_GRID},
    {"key", CG_STORED_ID, offsetof(CgChart, key), .required = TRUE},
    {"title", CG_STORED_VALUE, offsetof(CgChart, title)},
    {"subtitle", CG_STORED_VALUE, offsetof(CgChart, subtitle)},
    {"group", CG_STORED_ID, offsetof(CgChart, group)},
    {"name", CG_STORED_ID, offsetof(CgChart, name)},
    {"key_axis", CG_STORED_STRUCT, offsetof(CgChart, key_axis), .fields = axis},
    {"value_axis", CG_STORED_STRUCT, offsetof(CgChart, value_axis), .fields = axis},
    {"series", CG_STORED_STRUCTS, offsetof(CgChart, series), .fields = series},
    {"guides", CG_STORED_STRUCTS, offsetof(CgChart, guides), .fields = guide},
    {NULL},
};

static const CgStoredField named_source[] = {
    {"name", CG_STORED_BYTES, offsetof(CgNamedSource, name), .required = TRUE},
    {"file", CG_STORED_BYTES, offsetof(CgNamedSource, file), .required = TRUE},
    {"source", CG_STORED_SOURCE, offsetof(CgNamedSource, source), .required = TRUE},
    {NULL},
};

static const CgStoredField evidence[] = {
    {"rules", CG_STORED_RULES, offsetof(CgEvidence, rules)},
    {"versions", CG_STORED_STRUCTS, offsetof(CgEvidence, versions), .fields = named_source},
    {"opponents", CG_STORED_STRUCTS, offsetof(CgEvidence, opponents), .fields = named_source},
    {"tables", CG_STORED_OUTCOMES, offsetof(CgEvidence, tables)},
    {NULL},
};

static gpointer new_table(void)
{
    return cg_table_new(NULL, NULL);
}

static gpointer new_chart(void)
{
    return cg_chart_new(NULL, CG_CHART_PLOT, NULL, NULL, NULL);
}

static gpointer new_evidence(void)
{
    return cg_evidence_new(&cg_hill_at(0)->rules);
}

const CgStoredField cg_result_fields[] = {
    {"title", CG_STORED_VALUE, offsetof(CgResult, title)},
    {"finding", CG_STORED_VALUE, offsetof(CgResult, finding)},
    {"kind", CG_STORED_TEXT, offsetof(CgResult, kind), .required = TRUE},
    {"state", CG_STORED_NUMBER, offsetof(CgResult, state), CG_RESULT_FINISHED},
    {"seed", CG_STORED_NUMBER, offsetof(CgResult, seed), G_MAXUINT32},
    {"rounds", CG_STORED_COUNT, offsetof(CgResult, rounds)},
    {"exact", CG_STORED_FLAG, offsetof(CgResult, exact)},
    {"command", CG_STORED_BYTES, offsetof(CgResult, command)},
    {"hypothesis", CG_STORED_BYTES, offsetof(CgResult, hypothesis)},
    {"notes", CG_STORED_NAMED_VALUES, offsetof(CgResult, notes)},
    {"warnings", CG_STORED_NAMED_VALUES, offsetof(CgResult, warnings)},
    {"method", CG_STORED_NAMED_VALUES, offsetof(CgResult, method)},
    {"figures", CG_STORED_NAMED_VALUES, offsetof(CgResult, figures)},
    {"tables", CG_STORED_POINTERS, offsetof(CgResult, tables), .fields = table, new_table},
    {"charts", CG_STORED_POINTERS, offsetof(CgResult, charts), .fields = chart, new_chart},
    {"evidence", CG_STORED_POINTER, offsetof(CgResult, evidence), .fields = evidence, new_evidence},
    {NULL},
};

const CgStoredField cg_summary_fields[] = {
    {"title", CG_STORED_VALUE, offsetof(CgResult, title)},
    {"finding", CG_STORED_VALUE, offsetof(CgResult, finding)},
    {NULL},
};
