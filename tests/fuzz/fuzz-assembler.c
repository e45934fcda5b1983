/* From the bytes of a file to a warrior, under the hill that the file names. */
#include "fuzz/fuzz.h"

#include "asm/claim.h"
#include "asm/source-file.h"

static void check_warrior(const CgWarrior *warrior, const CgRules *rules)
{
    g_assert_true(g_utf8_validate(warrior->name, -1, NULL));
    g_assert_true(g_utf8_validate(warrior->author, -1, NULL));
    g_assert_cmpuint(warrior->length, <=, rules->max_length);
    g_assert_cmpuint(warrior->start, <, rules->core_size);
    for (guint32 i = 0; i < warrior->length; i++) {
        const CgInstruction *cell = &warrior->code[i];
        g_assert_true(cell->opcode < CG_N_OPCODES && cell->modifier < CG_N_MODIFIERS);
        g_assert_true(cell->a_mode < CG_N_MODES && cell->b_mode < CG_N_MODES);
        g_assert_true(cell->a < rules->core_size && cell->b < rules->core_size);
    }
}

/* The editor underlines what a diagnostic points at. */
static void check_diagnostics(const GPtrArray *diagnostics, const char *source)
{
    guint n_lines = 1;
    for (const char *p = source; *p; p++)
        n_lines += *p == '\n';
    for (guint i = 0; i < diagnostics->len; i++) {
        const CgDiagnostic *diagnostic = diagnostics->pdata[i];
        g_assert_true(g_utf8_validate(diagnostic->message, -1, NULL));
        g_assert_cmpuint(diagnostic->line, >=, 1);
        g_assert_cmpuint(diagnostic->line, <=, n_lines);
        g_assert_cmpuint(diagnostic->column, >=, 1);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    g_autofree char *source = cg_source_decode(bytes, "fuzz", NULL, &error);
    g_assert_true((source == NULL) == (error != NULL));
    if (!source)
        return 0;
    g_assert_true(g_utf8_validate(source, -1, NULL) && !strchr(source, '\r'));
    g_assert_true(cg_source_next_warrior(source) <= source + strlen(source));

    const CgRules *rules = &cg_source_claim(source, CG_PMARS_0_9_5).hill->rules;
    g_autoptr(CgAssembly) assembly = cg_assemble(source, rules);
    g_assert_true((assembly->warrior == NULL) == (cg_assembly_first_error(assembly) != NULL));
    check_diagnostics(assembly->diagnostics, source);
    if (assembly->warrior)
        check_warrior(assembly->warrior, rules);
    return 0;
}
