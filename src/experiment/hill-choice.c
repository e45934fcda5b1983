#include "experiment/hill-choice.h"

#include "asm/lines.h"

/* Of a folder's files, as many as are tried on another voice's hill. */
#define MAX_TRIED 15

/* A voice, with the run of sources that it speaks for. */
typedef struct {
    CgVoice voice;
    const CgSource *const *sources;
    guint n_sources;
} Party;

/* Without P-space the rounds are the same, but opponents that use it would be left out. */
const CgHill *cg_hill_to_measure_on(const CgHill *hill)
{
    return hill->rules.dialect == CG_DIALECT_94_NO_PSPACE ? cg_hill_at(0) : hill;
}

static gboolean may_vote(const CgSource *source)
{
    return source->text && cg_holds_instruction(source->text);
}

/* The default hill wins a tie, and otherwise the first in the table. A majority counts as tagged if
 * most of it is. */
static void count_votes(Party *folder, CgPmars pmars)
{
    guint votes[CG_N_HILLS][CG_CLAIM_ASSERTION + 1] = {0};
    CgVoice voices[CG_N_HILLS] = {0};
    guint n_voters = 0;
    for (guint i = 0; i < folder->n_sources; i++) {
        if (!may_vote(folder->sources[i]))
            continue;
        CgClaim claim = cg_source_claim(folder->sources[i]->text, pmars);
        const CgHill *hill = cg_hill_to_measure_on(claim.hill);
        CgVoice *voice = &voices[hill - cg_hill_at(0)];
        guint *by_kind = votes[hill - cg_hill_at(0)];
        if (++by_kind[claim.kind] >= by_kind[voice->claim.kind])
            voice->claim = claim;
        voice->n_votes++;
        n_voters++;
    }
    guint best = 0;
    for (guint i = 1; i < CG_N_HILLS; i++)
        if (voices[i].n_votes > voices[best].n_votes)
            best = i;
    folder->voice = (CgVoice){folder->voice.path, cg_hill_at(best), voices[best].claim,
                              voices[best].n_votes, n_voters};
}

static gboolean lies_in(const CgSource *source, const char *folder)
{
    g_autofree char *prefix = g_build_filename(folder, G_DIR_SEPARATOR_S, NULL);
    return source->found_in_folder && g_str_has_prefix(source->file, prefix);
}

static GArray *list_parties(const CgSourceList *warriors, CgPmars pmars)
{
    GArray *parties = g_array_new(FALSE, FALSE, sizeof(Party));
    const CgSource *const *sources = (const CgSource *const *)warriors->items->pdata;
    const GPtrArray *paths = warriors->paths;
    guint path = 0;
    for (guint i = 0; i < warriors->items->len;) {
        Party party = {{sources[i]->file}, sources + i, 1};
        while (sources[i]->found_in_folder && path < paths->len &&
               !lies_in(sources[i], paths->pdata[path]))
            path++;
        if (sources[i]->found_in_folder && path < paths->len) {
            party.voice.path = paths->pdata[path];
            while (i + party.n_sources < warriors->items->len &&
                   lies_in(sources[i + party.n_sources], party.voice.path))
                party.n_sources++;
            count_votes(&party, pmars);
        } else {
            party.voice.claim = cg_source_claim(sources[i]->text ? sources[i]->text : "", pmars);
            party.voice.hill = cg_hill_to_measure_on(party.voice.claim.hill);
        }
        g_array_append_val(parties, party);
        i += party.n_sources;
    }
    return parties;
}

/* One that names no hill by a tag goes along with any hill on which it assembles. */
static gboolean goes_along(const Party *party, const CgHill *hill, CgPmars pmars)
{
    if (party->voice.hill == hill || party->voice.claim.kind == CG_CLAIM_TAG)
        return party->voice.hill == hill;
    CgRules rules = cg_hill_rules(hill, pmars);
    guint n_tried = MIN(party->n_sources, MAX_TRIED);
    int balance = 0;
    for (guint i = 0; i < n_tried; i++) {
        const CgSource *source = party->sources[(gsize)i * party->n_sources / n_tried];
        g_autoptr(CgAssembly) assembly =
            may_vote(source) ? cg_assemble(source->text, &rules) : NULL;
        if (assembly)
            balance += assembly->warrior ? 1 : -1;
    }
    return balance >= 0;
}

static guint weight(const CgVoice *voice)
{
    static const guint weights[] = {[CG_CLAIM_ASSERTION] = 1, [CG_CLAIM_TAG] = 2};
    return weights[voice->claim.kind];
}

CgHillChoice cg_choose_hill(const CgSourceList *warriors, CgPmars pmars)
{
    g_autoptr(GArray) parties = list_parties(warriors, pmars);
    CgHillChoice choice = {cg_hill_at(0), {.hill = cg_hill_at(0)}};
    for (guint i = 0; i < parties->len; i++) {
        const CgVoice *voice = &g_array_index(parties, Party, i).voice;
        if (i == 0 || weight(voice) > weight(&choice.voice))
            choice.voice = *voice;
        if (!choice.stray.path && voice->n_voters == 0 && cg_claim_has_unknown_tag(&voice->claim))
            choice.stray = *voice;
    }
    for (guint i = 0; i < parties->len && !choice.dissent.path; i++)
        if (!goes_along(&g_array_index(parties, Party, i), choice.voice.hill, pmars))
            choice.dissent = g_array_index(parties, Party, i).voice;
    if (!choice.dissent.path)
        choice.hill = choice.voice.hill;
    return choice;
}

const CgSourceList *cg_experiment_voters(const CgExperiment *experiment)
{
    return experiment->warriors.items->len == 0 && experiment->warriors_chose
               ? &experiment->opponents
               : &experiment->warriors;
}

void cg_experiment_choose_hill(CgExperiment *experiment)
{
    CgPmars pmars = experiment->rules.pmars;
    experiment->warriors_chose = TRUE;
    experiment->rules =
        cg_hill_rules(cg_choose_hill(cg_experiment_voters(experiment), pmars).hill, pmars);
}

static CgValue *short_name(const CgVoice *voice)
{
    g_autofree char *name = g_filename_display_basename(voice->path);
    return cg_text(name);
}

static CgValue *describe_set_rules(const CgHillChoice *choice, const CgHill *hill)
{
    CgValue *name = hill ? cg_text(hill->name) : cg_keyword("custom", "custom");
    if (choice->hill == cg_hill_at(0))
        return cg_phrase("Rules: {hill}, as set for this measurement.", "hill", name);
    return cg_phrase("Rules: {hill}, as set for this measurement; {path} is written for {own}.",
                     "hill", name, "path", short_name(&choice->voice), "own",
                     cg_text(choice->hill->name));
}

/* Where the rules are those of the choice, the sentence holds whether or not the player set them
 * too, so that the command that reproduces a result reproduces it too. */
CgValue *cg_hill_choice_reason(const CgHillChoice *choice, const CgExperiment *experiment)
{
    const CgHill *hill = cg_hill_for_rules(&experiment->rules);
    const CgVoice *voice = &choice->voice;
    if (!hill || hill != choice->hill || (choice->dissent.path && !experiment->warriors_chose))
        return describe_set_rules(choice, hill);
    CgValue *name = cg_text(hill->name);
    if (choice->dissent.path)
        return cg_phrase("Rules: {hill}, the default, since the warriors disagree.", "hill", name);
    if (voice->claim.kind == CG_CLAIM_NONE && voice->n_votes == voice->n_voters)
        return cg_phrase("Rules: {hill}, the default, since no tag or assertion names others.",
                         "hill", name);
    CgValue *path = short_name(voice);
    if (voice->n_voters > 0)
        return cg_plural("Rules: {hill}, the choice of {votes} of {n} warrior in {path}.",
                         "Rules: {hill}, the choice of {votes} of the {n} warriors in {path}.",
                         voice->n_voters, "hill", name, "path", path, "votes",
                         cg_integer(voice->n_votes));
    if (voice->claim.kind == CG_CLAIM_ASSERTION)
        return cg_phrase("Rules: {hill}, on which the assertion of {path} holds.", "hill", name,
                         "path", path);
    if (voice->claim.hill != hill)
        return cg_phrase("Rules: {hill}, on which the tag {tag} of {path} is measured.", "hill",
                         name, "path", path, "tag", cg_text(voice->claim.tag));
    return cg_phrase("Rules: {hill}, as the tag of {path} says.", "hill", name, "path", path);
}

CgValue *cg_hill_choice_warning(const CgHillChoice *choice, const CgExperiment *experiment)
{
    if (!experiment->warriors_chose || cg_hill_for_rules(&experiment->rules) != choice->hill)
        return NULL;
    if (choice->dissent.path)
        return cg_phrase("{first} is written for the hill {first_hill}, but {second} for "
                         "{second_hill}. Set the rules yourself (--hill) to play on another.",
                         "first", cg_text(choice->voice.path), "first_hill",
                         cg_text(choice->voice.hill->name), "second", cg_text(choice->dissent.path),
                         "second_hill", cg_text(choice->dissent.hill->name));
    if (!choice->stray.path)
        return NULL;
    const CgHill *likely = cg_claim_likely_hill(&choice->stray.claim);
    CgValue *path = cg_text(choice->stray.path);
    CgValue *tag = cg_text(choice->stray.claim.tag);
    if (likely)
        return cg_phrase("The tag “{tag}” of {path} names no hill. Is “{likely}” meant?", "tag",
                         tag, "path", path, "likely", cg_text(likely->name));
    return cg_phrase("The tag “{tag}” of {path} names no hill. If the warrior is written for other "
                     "rules, set them yourself (--hill).",
                     "tag", tag, "path", path);
}
