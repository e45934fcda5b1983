#include "replay/formula-private.h"

struct CgValuation {
    CgViewpoint view;
    const CgInstruction *core;
    gint64 size;
    guint warrior;
    CgFormulaInputs *inputs;
};

/* Division is slow, and seldom needed. */
static inline gint64 fold(const CgValuation *v, gint64 number)
{
    if (number > -v->size && number < 2 * v->size)
        return number < 0 ? number + v->size : number < v->size ? number : number - v->size;
    return (number % v->size + v->size) % v->size;
}

static inline gint64 sign(const CgValuation *v, gint64 field)
{
    return field > v->size / 2 ? field - v->size : field;
}

static gint64 label_as_loaded(const CgValuation *v, const CgTerm *term)
{
    return fold(v, v->view.instant->lives[v->warrior].position + term->number);
}

static gint64 cycle(const CgValuation *v, const CgTerm *term)
{
    v->inputs->until_cycle = MIN(v->inputs->until_cycle, v->view.instant->cycle + 1);
    return v->view.instant->cycle;
}

static gint64 actor(const CgValuation *v, const CgTerm *term)
{
    v->inputs->changes |= CG_CHANGES_STEP;
    return v->view.actor + 1;
}

static inline gint64 viewpoint(const CgValuation *v, const CgTerm *term)
{
    v->inputs->changes |= CG_CHANGES_VIEWPOINT;
    return v->inputs->viewpoint =
               term->kind == CG_TERM_PC ? v->view.instant->lives[term->number].head : v->view.here;
}

static inline gint64 value(const CgValuation *v, const CgTerm *term)
{
    return term->kind == CG_TERM_CONSTANT ? term->number : term->value(v, term);
}

static gint64 processes(const CgValuation *v, const CgTerm *term)
{
    v->inputs->changes |= CG_CHANGES_PROCESS_COUNT;
    return cg_stepper_process_count(v->view.instant->stepper, term->number);
}

static gint64 pspace(const CgValuation *v, const CgTerm *term)
{
    v->inputs->changes |= CG_CHANGES_PSPACE;
    guint32 index = fold(v, value(v, term->left));
    return sign(v, cg_stepper_pspace_at(v->view.instant->stepper, v->warrior, index));
}

/* The address of the cell that @term reads. */
static inline guint32 read_cell(const CgValuation *v, const CgTerm *term)
{
    const CgTerm *cell = term->left;
    if (cell->kind == CG_TERM_HERE || cell->kind == CG_TERM_PC)
        return viewpoint(v, cell);
    guint32 address =
        cell->type == CG_FORMULA_ADDRESS ? cell->value(v, cell) : fold(v, value(v, cell));
    if (v->inputs->n_cells < CG_MAX_FORMULA_INPUTS)
        v->inputs->cells[v->inputs->n_cells++] = address;
    else
        v->inputs->changes |= CG_CHANGES_STEP;
    return address;
}

static gint64 field(const CgValuation *v, const CgTerm *term)
{
    const CgInstruction *cell = &v->core[read_cell(v, term)];
    return sign(v, term->kind == CG_TERM_A ? cell->a : cell->b);
}

static gint64 target(const CgValuation *v, const CgTerm *term)
{
    guint32 address = read_cell(v, term);
    const CgInstruction *cell = &v->core[address];
    return fold(v, address + (term->kind == CG_TERM_A_TARGET ? cell->a : cell->b));
}

static gint64 opcode(const CgValuation *v, const CgTerm *term)
{
    return v->core[read_cell(v, term)].opcode;
}

static gint64 copied(const CgValuation *v, const CgTerm *term)
{
    const CgWrite *placed = &v->view.instant->traces[read_cell(v, term)].placed;
    return placed->step > 0 && placed->writer != CG_BY_HAND;
}

static gint64 label_in_copy(const CgValuation *v, const CgTerm *term)
{
    gint64 address = read_cell(v, term);
    const CgTrace *trace = &v->view.instant->traces[address];
    return trace->author == v->warrior ? fold(v, address - trace->offset + term->number)
                                       : label_as_loaded(v, term);
}

static gint64 logic(const CgValuation *v, const CgTerm *term)
{
    gboolean left = value(v, term->left) != 0;
    if (term->kind == CG_TERM_NOT)
        return !left;
    return left == (term->kind == CG_TERM_OR) ? left : value(v, term->right) != 0;
}

static inline gboolean compare(CgTermKind kind, gint64 left, gint64 right)
{
    if (left == right)
        return kind == CG_TERM_EQUAL || kind == CG_TERM_AT_MOST || kind == CG_TERM_AT_LEAST;
    if (kind == CG_TERM_EQUAL || kind == CG_TERM_UNEQUAL)
        return kind == CG_TERM_UNEQUAL;
    return (left < right) == (kind == CG_TERM_LESS || kind == CG_TERM_AT_MOST);
}

static gint64 comparison(const CgValuation *v, const CgTerm *term)
{
    return compare(term->kind, value(v, term->left), value(v, term->right));
}

static gint64 folded_equality(const CgValuation *v, const CgTerm *term)
{
    gint64 left = fold(v, value(v, term->left)), right = fold(v, value(v, term->right));
    return (left == right) == (term->kind == CG_TERM_EQUAL);
}

/* The commonest condition of all. */
static gint64 field_equality(const CgValuation *v, const CgTerm *term)
{
    const CgInstruction *cell = &v->core[read_cell(v, term->left)];
    guint32 left = term->left->kind == CG_TERM_A ? cell->a : cell->b;
    return (left == fold(v, term->right->number)) == (term->kind == CG_TERM_EQUAL);
}

/* Against a constant, the answer can change only in that cycle and the next. */
static gint64 cycle_comparison(const CgValuation *v, const CgTerm *term)
{
    gint64 now = v->view.instant->cycle, limit = term->right->number;
    if (now <= limit)
        v->inputs->until_cycle = MIN(v->inputs->until_cycle, MAX(limit, now + 1));
    return compare(term->kind, now, limit);
}

/* Sums wrap instead of overflowing, and a division by zero gives 0. */
static gint64 calculate(CgTermKind kind, gint64 left, gint64 right)
{
    switch (kind) {
    case CG_TERM_ADD:
        return (gint64)((guint64)left + (guint64)right);
    case CG_TERM_SUBTRACT:
        return (gint64)((guint64)left - (guint64)right);
    case CG_TERM_MULTIPLY:
        return (gint64)((guint64)left * (guint64)right);
    case CG_TERM_DIVIDE:
        return right == 0 ? 0 : right == -1 ? (gint64) - (guint64)left : left / right;
    default:
        return right == 0 || right == -1 ? 0 : left % right;
    }
}

static gint64 arithmetic(const CgValuation *v, const CgTerm *term)
{
    gint64 result = calculate(term->kind, value(v, term->left), value(v, term->right));
    if (!cg_term_is_folded(term))
        return result;
    return term->type == CG_FORMULA_FIELD ? sign(v, fold(v, result)) : fold(v, result);
}

static void choose_function(CgTerm *term)
{
    static gint64 (*const functions[])(const CgValuation *, const CgTerm *) = {
        [CG_TERM_LABEL] = label_as_loaded,
        [CG_TERM_CYCLE] = cycle,
        [CG_TERM_HERE] = viewpoint,
        [CG_TERM_ACTOR] = actor,
        [CG_TERM_PC] = viewpoint,
        [CG_TERM_PROCESSES] = processes,
        [CG_TERM_A] = field,
        [CG_TERM_B] = field,
        [CG_TERM_OPCODE] = opcode,
        [CG_TERM_COPIED] = copied,
        [CG_TERM_A_TARGET] = target,
        [CG_TERM_B_TARGET] = target,
        [CG_TERM_LABEL_IN_COPY] = label_in_copy,
        [CG_TERM_PSPACE] = pspace,
        [CG_TERM_NOT] = logic,
        [CG_TERM_OR] = logic,
        [CG_TERM_AND] = logic,
    };
    if (term->kind < CG_TERM_EQUAL)
        term->value = functions[term->kind];
    else if (term->kind >= CG_TERM_ADD)
        term->value = arithmetic;
    else if (term->left->kind == CG_TERM_CYCLE && term->right->kind == CG_TERM_CONSTANT)
        term->value = cycle_comparison;
    else if (term->kind <= CG_TERM_UNEQUAL && term->right->kind == CG_TERM_CONSTANT &&
             (term->left->kind == CG_TERM_A || term->left->kind == CG_TERM_B))
        term->value = field_equality;
    else if (term->kind <= CG_TERM_UNEQUAL &&
             (cg_term_is_folded(term->left) || cg_term_is_folded(term->right)))
        term->value = folded_equality;
    else
        term->value = comparison;
}

CgFormula *cg_formula_new(const char *text, const CgScope *scope)
{
    CgFormula *formula = g_atomic_rc_box_new0(CgFormula);
    formula->text = g_strstrip(g_strdup(text));
    formula->warrior = scope->warrior;
    formula->terms = g_ptr_array_new_with_free_func(g_free);
    cg_formula_parse(formula, scope);
    for (guint i = 0; i < formula->terms->len; i++)
        choose_function(formula->terms->pdata[i]);
    return formula;
}

CgFormula *cg_formula_ref(CgFormula *formula)
{
    return g_atomic_rc_box_acquire(formula);
}

static void clear_formula(gpointer data)
{
    CgFormula *formula = data;
    g_free(formula->text);
    g_free(formula->fault);
    g_ptr_array_unref(formula->terms);
}

void cg_formula_unref(CgFormula *formula)
{
    g_atomic_rc_box_release_full(formula, clear_formula);
}

const char *cg_formula_text(const CgFormula *formula)
{
    return formula->text;
}

guint cg_formula_warrior(const CgFormula *formula)
{
    return formula->warrior;
}

CgFormulaType cg_formula_type(const CgFormula *formula)
{
    return formula->fault ? CG_FORMULA_NUMBER : formula->root->type;
}

/* A bit for each. */
static guint64 viewers_of(const CgTerm *term)
{
    if (!term)
        return 0;
    if (term->kind == CG_TERM_HERE || term->kind == CG_TERM_PC)
        return (guint64)1 << (term->kind == CG_TERM_PC ? term->number : CG_VIEWED_FROM_HERE);
    return viewers_of(term->left) | viewers_of(term->right);
}

guint cg_formula_viewer(const CgFormula *formula)
{
    guint64 viewers = formula->fault ? 0 : viewers_of(formula->root);
    return __builtin_popcountll(viewers) == 1 ? __builtin_ctzll(viewers) : CG_VIEWED_OTHERWISE;
}

const char *cg_formula_fault(const CgFormula *formula)
{
    return formula->fault;
}

gint64 cg_formula_value(const CgFormula *formula, CgViewpoint view, CgFormulaInputs *inputs)
{
    const CgValuation v = {view, view.instant->core, view.instant->core_size, formula->warrior,
                           inputs};
    inputs->changes = inputs->n_cells = 0;
    inputs->until_cycle = G_MAXUINT32;
    return formula->fault ? 0 : value(&v, formula->root);
}

gint64 cg_formula_value_now(const CgFormula *formula, const CgInstant *instant)
{
    if (formula->fault)
        return 0;
    CgFormulaInputs inputs;
    const CgViewpoint view = {instant, instant->lives[formula->warrior].head,
                              cg_stepper_turn(instant->stepper)};
    return cg_formula_value(formula, view, &inputs);
}
