#include "search/values/condition.h"

#include "asm/lexer.h"
#include "stats/random.h"

/* How many values to look at, before giving up on a list, and on restoring a clause. */
#define MOST_LISTING_STEPS 2000000
#define MOST_RESTORING_STEPS 10000

/* One of the parts that && joins. */
typedef struct {
    char *text;
    GArray *named; /* guint: the index of a variable, each time that it is named */
    gboolean names_derived;
    char *difference; /* of the two sides, if it is an equation of sums and products; else NULL */
} Clause;

struct CgCondition {
    const CgSpace *space;
    GArray *clauses;
};

static void clear_clause(gpointer data)
{
    Clause *clause = data;
    g_free(clause->text);
    g_array_unref(clause->named);
    g_free(clause->difference);
}

/* Where @sign first stands outside of all brackets, or NULL. */
static const char *find_outside(const char *text, const char *sign)
{
    for (int depth = 0; *text; text++) {
        depth += (*text == '(') - (*text == ')');
        if (depth == 0 && g_str_has_prefix(text, sign))
            return text;
    }
    return NULL;
}

static void add_clause(CgCondition *condition, char *text)
{
    Clause clause = {text, g_array_new(FALSE, FALSE, sizeof(guint))};
    guint n_other_signs = 0;
    for (const char *at = cg_skip_blanks(text); *at;) {
        CgTokenKind kind;
        g_autofree char *token = g_strndup(at, cg_scan_token(at, &kind));
        guint found = GPOINTER_TO_UINT(g_hash_table_lookup(condition->space->indices, token));
        clause.names_derived |= found > condition->space->n_free;
        if (found > 0 && found <= condition->space->n_free)
            g_array_append_vals(clause.named, &(guint){found - 1}, 1);
        n_other_signs += kind == CG_TOKEN_SIGN && !strchr("+-*()", *token);
        at = cg_skip_blanks(at + strlen(token));
    }
    const char *equals = find_outside(text, "==");
    if (equals && n_other_signs == strlen("==") && !clause.names_derived)
        clause.difference = g_strdup_printf("(%.*s)-(%s)", (int)(equals - text), text, equals + 2);
    for (guint i = 0; clause.names_derived && i < condition->space->n_free; i++)
        if (!cg_space_variable(condition->space, i)->line)
            g_array_append_val(clause.named, i);
    g_array_append_val(condition->clauses, clause);
}

/* Takes @text. */
static void add_clauses(CgCondition *condition, char *text)
{
    gsize length = strlen(g_strstrip(text));
    const char *and = find_outside(text, "||") ? NULL : find_outside(text, "&&");
    if (and) {
        add_clauses(condition, g_strndup(text, (gsize)(and-text)));
        add_clauses(condition, g_strdup(and+2));
    } else if (*text == '(' && find_outside(text, ")") == text + length - 1) {
        add_clauses(condition, g_strndup(text + 1, length - 2));
    } else {
        add_clause(condition, g_steal_pointer(&text));
    }
    g_free(text);
}

CgCondition *cg_condition_new(const CgSpace *space)
{
    CgCondition *condition = g_new(CgCondition, 1);
    *condition = (CgCondition){space, g_array_new(FALSE, FALSE, sizeof(Clause))};
    g_array_set_clear_func(condition->clauses, clear_clause);
    if (space->condition)
        add_clauses(condition, g_strdup(space->condition));
    return condition;
}

void cg_condition_free(CgCondition *condition)
{
    g_array_unref(condition->clauses);
    g_free(condition);
}

static gboolean holds(const CgSpace *space, const Clause *clause, CgGenome *genome)
{
    gint64 value = 0;
    return (!clause->names_derived || cg_space_derive(space, genome)) &&
           cg_space_evaluate(space, genome, clause->text, &value) && value != 0;
}

static const Clause *find_unmet(const CgCondition *condition, CgGenome *genome)
{
    for (guint i = 0; i < condition->clauses->len; i++)
        if (!holds(condition->space, &g_array_index(condition->clauses, Clause, i), genome))
            return &g_array_index(condition->clauses, Clause, i);
    return NULL;
}

static guint count_mentions(const Clause *clause, guint variable)
{
    guint count = 0;
    for (guint i = 0; i < clause->named->len; i++)
        count += g_array_index(clause->named, guint, i) == variable;
    return count;
}

/* A variable that stands once in such an equation makes it a straight line, which two points give.
 * If that leaves one value at most, it sets the nearest that the variable has, and returns TRUE. */
static gboolean solve(const CgSpace *space, const Clause *clause, CgGenome *genome, guint variable)
{
    if (!clause->difference || count_mentions(clause, variable) != 1)
        return FALSE;
    gint64 at[2] = {0};
    for (gint32 x = 0; x < 2; x++) {
        genome->genes[variable] = x;
        cg_space_evaluate(space, genome, clause->difference, &at[x]);
    }
    double slope = (double)at[1] - (double)at[0];
    if (slope == 0 && at[0] == 0)
        return FALSE;
    double root = slope == 0 ? 0 : CLAMP(-(double)at[0] / slope, -CG_MAX_VALUE, CG_MAX_VALUE);
    const CgVariable *solved = cg_space_variable(space, variable);
    genome->genes[variable] = cg_variable_value(solved, cg_variable_nearest(solved, (gint64)root));
    return TRUE;
}

/* Variables get their values one after the other, those with the fewest first. */
typedef struct {
    const CgCondition *condition;
    CgGenome *genome;
    guint *order;
    guint *depths; /* for each clause, the last place in that order of a variable that it names */
    GPtrArray *found;
    guint most;
    guint steps;
} Listing;

static int compare_counts(gconstpointer a, gconstpointer b, gpointer space)
{
    return (int)cg_space_variable(space, *(const guint *)a)->count -
           (int)cg_space_variable(space, *(const guint *)b)->count;
}

static gboolean list_from(Listing *listing, guint depth);

static gboolean try_value(Listing *listing, guint depth)
{
    const CgCondition *condition = listing->condition;
    if (++listing->steps > MOST_LISTING_STEPS)
        return FALSE;
    for (guint i = 0; i < condition->clauses->len; i++)
        if (listing->depths[i] == depth &&
            !holds(condition->space, &g_array_index(condition->clauses, Clause, i),
                   listing->genome))
            return TRUE;
    return list_from(listing, depth + 1);
}

/* FALSE if it gives up. */
static gboolean list_from(Listing *listing, guint depth)
{
    const CgCondition *condition = listing->condition;
    const CgSpace *space = condition->space;
    if (depth == space->n_free) {
        if (cg_space_derive(space, listing->genome))
            g_ptr_array_add(listing->found, cg_genome_copy(listing->genome));
        return listing->found->len <= listing->most;
    }
    guint index = listing->order[depth];
    for (guint i = 0; i < condition->clauses->len; i++)
        if (listing->depths[i] == depth &&
            solve(space, &g_array_index(condition->clauses, Clause, i), listing->genome, index))
            return try_value(listing, depth);
    const CgVariable *variable = cg_space_variable(space, index);
    for (guint32 i = 0; i < variable->count; i++) {
        listing->genome->genes[index] = cg_variable_value(variable, i);
        if (!try_value(listing, depth))
            return FALSE;
    }
    return TRUE;
}

GPtrArray *cg_condition_list(const CgCondition *condition, guint most)
{
    const CgSpace *space = condition->space;
    g_autofree CgGenome *genome = cg_space_origin(space);
    g_autofree guint *order = cg_indices_new(space->n_free);
    g_autofree guint *depths = g_new0(guint, condition->clauses->len);
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free);
    g_qsort_with_data(order, (int)space->n_free, sizeof *order, compare_counts, (gpointer)space);
    for (guint i = 0; i < condition->clauses->len; i++)
        for (guint depth = 0; depth < space->n_free; depth++)
            if (count_mentions(&g_array_index(condition->clauses, Clause, i), order[depth]) > 0)
                depths[i] = depth;
    Listing listing = {condition, genome, order, depths, found, most};
    return list_from(&listing, 0) ? g_steal_pointer(&found) : NULL;
}

/* Where it cannot be solved for, it takes the next value that will do, upwards or downwards. */
static gboolean meet(const CgSpace *space, const Clause *clause, GRand *rand, CgGenome *genome,
                     guint index)
{
    const CgVariable *variable = cg_space_variable(space, index);
    guint64 at = cg_variable_nearest(variable, genome->genes[index]);
    if (solve(space, clause, genome, index))
        return holds(space, clause, genome);
    guint32 step = g_rand_boolean(rand) ? 1 : variable->count - 1;
    for (guint32 i = 0; i < MIN(variable->count, MOST_RESTORING_STEPS); i++, at += step) {
        genome->genes[index] = cg_variable_value(variable, at % variable->count);
        if (holds(space, clause, genome))
            return TRUE;
    }
    return FALSE;
}

/* A variable that has been moved stays where it is, unless its clause has no other. */
gboolean cg_condition_restore(const CgCondition *condition, GRand *rand, CgGenome *genome,
                              guint changed)
{
    g_autofree gboolean *moved = g_new0(gboolean, genome->n_genes);
    moved[changed] = TRUE;
    for (guint left = 2 * condition->clauses->len;; left--) {
        const Clause *clause = find_unmet(condition, genome);
        if (!clause)
            return cg_space_derive(condition->space, genome);
        guint n = clause->named->len;
        if (left == 0 || n == 0)
            return FALSE;
        guint pick = cg_rand_below(rand, n);
        for (guint i = 0; i < n && moved[g_array_index(clause->named, guint, pick)]; i++)
            pick = (pick + 1) % n;
        guint index = g_array_index(clause->named, guint, pick);
        moved[index] = TRUE;
        if (!meet(condition->space, clause, rand, genome, index))
            return FALSE;
    }
}
