/* A list of sentences that is renewed in place, and hides itself when it is empty. */
#pragma once

#include <adwaita.h>

/* Property "warnings": whether a warning sign stands before each sentence. */
#define CG_TYPE_SENTENCES (cg_sentences_get_type())
G_DECLARE_FINAL_TYPE(CgSentences, cg_sentences, CG, SENTENCES, GtkBox)

/* @sentences holds CgNamedValue, and may be NULL. */
void cg_sentences_set(CgSentences *self, const GArray *sentences);
