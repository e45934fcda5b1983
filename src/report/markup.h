/* The blocks of a report, as one markup language writes them. document.c chooses the blocks and
 * their order. Every text is plain and printable, and it is the block's job to keep it text. */
#pragma once

#include "report/changes.h"
#include "report/columns.h"

typedef enum {
    CG_PARAGRAPH_PLAIN,
    CG_PARAGRAPH_HYPOTHESIS,
    CG_PARAGRAPH_VERDICT,
    CG_PARAGRAPH_WARNING,
    CG_PARAGRAPH_ASIDE,
} CgParagraphKind;

typedef struct {
    void (*begin)(GString *out, const char *title);
    void (*heading)(GString *out, const char *text);
    void (*paragraph)(GString *out, CgParagraphKind kind, const char *text);
    /* @number sets the chart apart from the document's others. */
    gboolean (*chart)(GString *out, const CgChart *chart, guint number, GError **error);
    /* @columns holds CgColumn, at least one. */
    void (*table)(GString *out, const char *title, const GArray *columns, gboolean folded);
    void (*changes)(GString *out, const CgChanges *changes);
    void (*code)(GString *out, const char *language, const char *code);
    const char *ending;
} CgMarkup;

extern const CgMarkup cg_markup_html;
extern const CgMarkup cg_markup_markdown;
