/* The changes that evolution makes to a warrior. */
#pragma once

#include "search/code/vocabulary.h"

/* Makes @sketch a few idioms and random instructions. */
void cg_invent(CgSketch *sketch, const CgVocabulary *vocabulary, GRand *rand);

/* Makes one change or a few, among them crossover with the mate and the stranger of @parents. */
void cg_mutate(CgSketch *sketch, const CgVocabulary *vocabulary, GRand *rand, CgParents parents);
