#include "search/checkpoint.h"

#include "base/binary.h"
#include "redcode/rules-binary.h"
#include "search/islands.h"

/* Raise it whenever the course of a search or this form changes, so that no earlier checkpoint is
 * found again. */
#define SEARCH_VERSION 1

#define DIGEST_SIZE 32

static void put_opponents(GByteArray *out, const GArray *opponents)
{
    cg_put_number(out, opponents->len);
    for (guint k = 0; k < opponents->len; k++) {
        const CgWeightedOpponent *opponent = &g_array_index(opponents, CgWeightedOpponent, k);
        cg_put_string(out, cg_warrior_digest(opponent->image));
        cg_put_real(out, opponent->weight);
    }
}

char *cg_checkpoint_key(const CgSearch *search)
{
    const CgSearchSetup *setup = &search->setup;
    g_autoptr(GByteArray) out = g_byte_array_new();
    const guint64 numbers[] = {SEARCH_VERSION,   CG_BEHAVIOUR_VERSION, setup->seed,
                               setup->n_islands, setup->most_cases,    setup->exhaustive};
    for (guint i = 0; i < G_N_ELEMENTS(numbers); i++)
        cg_put_number(out, numbers[i]);
    cg_put_rules(out, setup->rules);
    cg_put_string(out, setup->breeder->identity);
    put_opponents(out, setup->field);
    put_opponents(out, setup->held_out);
    for (guint i = 0; i < setup->incumbents->len; i++)
        cg_put_string(out, cg_warrior_digest(setup->incumbents->pdata[i]));
    return g_compute_checksum_for_data(G_CHECKSUM_SHA256, out->data, out->len);
}

static void put_variants(GByteArray *out, const GPtrArray *variants)
{
    cg_put_number(out, variants->len);
    for (guint v = 0; v < variants->len; v++) {
        const CgVariant *variant = variants->pdata[v];
        cg_put_number(out, variant->genome->n_genes);
        for (guint i = 0; i < variant->genome->n_genes; i++)
            cg_put_number(out, (guint32)variant->genome->genes[i]);
        cg_put_number(out, variant->played.n_stages);
        for (guint i = 0; i < variant->played.n_stages; i++)
            cg_put_real(out, variant->played.scores[i]);
        cg_put_real(out, variant->played.points);
        cg_put_real(out, variant->played.squares);
        for (guint i = 0; i < CG_EARLY_STAGES; i++)
            cg_put_number(out, variant->played.fingerprints[i]);
    }
}

static void get_variants(CgBinaryReader *in, const CgBreeder *breeder, GPtrArray *variants)
{
    for (guint left = cg_get_count(in); left > 0 && !in->failed; left--) {
        CgVariant *variant = cg_variant_new(cg_genome_new(cg_get_count(in)), NULL);
        g_ptr_array_add(variants, variant);
        for (guint i = 0; i < variant->genome->n_genes; i++)
            variant->genome->genes[i] = (gint32)cg_get_word(in);
        variant->played.n_stages = (guint)cg_get_number(in, CG_MAX_STAGES);
        for (guint i = 0; i < variant->played.n_stages; i++)
            variant->played.scores[i] = cg_get_real(in);
        variant->played.points = cg_get_real(in);
        variant->played.squares = cg_get_real(in);
        for (guint i = 0; i < CG_EARLY_STAGES; i++)
            variant->played.fingerprints[i] = cg_get_word(in);
        if (cg_binary_require(in, variant->played.n_stages > 0))
            variant->image = breeder->express(breeder, variant->genome);
        cg_binary_require(in, variant->image != NULL);
    }
}

static void put_islands(GByteArray *out, const CgIslands *islands)
{
    cg_put_number(out, islands->n_founded);
    cg_put_number(out, islands->leading);
    for (const CgIsland *island = islands->at; island < islands->at + islands->count; island++) {
        cg_put_number(out, island->born);
        cg_put_number(out, island->nth);
        put_variants(out, island->members);
    }
    for (const CgRung *rung = islands->rungs; rung < islands->rungs + CG_N_RUNGS; rung++) {
        cg_put_number(out, rung->count);
        for (guint i = 0; i < MIN(rung->count, CG_RUNG_MEMORY); i++)
            cg_put_real(out, rung->scores[i]);
    }
}

static void get_islands(CgBinaryReader *in, CgIslands *islands)
{
    islands->n_founded = cg_get_word(in);
    islands->leading = cg_get_word(in);
    for (CgIsland *island = islands->at; island < islands->at + islands->count; island++) {
        island->born = cg_get_word(in);
        island->nth = cg_get_word(in);
        get_variants(in, islands->setup->breeder, island->members);
    }
    for (CgRung *rung = islands->rungs; rung < islands->rungs + CG_N_RUNGS; rung++) {
        rung->count = cg_get_word(in);
        for (guint i = 0; i < MIN(rung->count, CG_RUNG_MEMORY); i++)
            rung->scores[i] = cg_get_real(in);
    }
}

static void put_milestones(GByteArray *out, const GArray *milestones)
{
    cg_put_number(out, milestones->len);
    for (guint i = 0; i < milestones->len; i++) {
        const CgMilestone *milestone = &g_array_index(milestones, CgMilestone, i);
        cg_put_number(out, milestone->generation);
        cg_put_real(out, milestone->score);
        cg_put_real(out, milestone->held_out_score);
    }
}

static void get_milestones(CgBinaryReader *in, GArray *milestones)
{
    for (guint left = cg_get_count(in); left > 0; left--) {
        CgMilestone milestone = {cg_get_word(in)};
        milestone.score = cg_get_real(in);
        milestone.held_out_score = cg_get_real(in);
        g_array_append_val(milestones, milestone);
    }
}

static void find_digest(const guint8 *data, gsize size, guint8 digest[DIGEST_SIZE])
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(checksum, data, (gssize)size);
    g_checksum_get_digest(checksum, digest, &(gsize){DIGEST_SIZE});
}

GBytes *cg_checkpoint_encode(const CgSearch *search, double seconds)
{
    GByteArray *out = g_byte_array_new();
    const guint64 numbers[] = {search->generations, search->rounds,  search->n_tried,
                               search->n_broken,    search->n_alike, search->incumbent};
    for (guint i = 0; i < G_N_ELEMENTS(numbers); i++)
        cg_put_number(out, numbers[i]);
    cg_put_real(out, search->incumbent_score);
    cg_put_real(out, seconds);
    put_variants(out, search->ranking);
    put_milestones(out, search->milestones);
    if (search->islands)
        put_islands(out, search->islands);
    guint8 digest[DIGEST_SIZE];
    find_digest(out->data, out->len, digest);
    return g_byte_array_free_to_bytes(g_byte_array_append(out, digest, DIGEST_SIZE));
}

static gboolean is_whole(GBytes *bytes)
{
    gsize size = 0;
    const guint8 *data = bytes ? g_bytes_get_data(bytes, &size) : NULL;
    if (size <= DIGEST_SIZE)
        return FALSE;
    guint8 digest[DIGEST_SIZE];
    find_digest(data, size - DIGEST_SIZE, digest);
    return memcmp(digest, data + size - DIGEST_SIZE, DIGEST_SIZE) == 0;
}

CgSearch *cg_checkpoint_decode(const CgSearchSetup *setup, GBytes *bytes, double *seconds)
{
    if (!is_whole(bytes))
        return NULL;
    CgBinaryReader in = cg_binary_reader(bytes);
    g_autoptr(CgSearch) search = cg_search_new(setup);
    search->generations = cg_get_word(&in);
    search->rounds = cg_get_number(&in, G_MAXINT64);
    search->n_tried = cg_get_number(&in, G_MAXINT64);
    search->n_broken = cg_get_number(&in, G_MAXINT64);
    search->n_alike = cg_get_number(&in, G_MAXINT64);
    search->incumbent = (guint)cg_get_number(&in, MAX(setup->incumbents->len, 1) - 1);
    search->incumbent_score = cg_get_real(&in);
    *seconds = cg_get_real(&in);
    get_variants(&in, setup->breeder, search->ranking);
    get_milestones(&in, search->milestones);
    if (search->islands)
        get_islands(&in, search->islands);
    return cg_binary_require(&in, in.left == DIGEST_SIZE) ? g_steal_pointer(&search) : NULL;
}
