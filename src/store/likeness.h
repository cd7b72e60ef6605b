/* Whether one name could pass for another. */
#ifndef STORE_LIKENESS_H
#define STORE_LIKENESS_H

#include "util/name.h"

/*
 * What is left of a name without its case, style, blanks, punctuation, accents and unseen characters, with
 * one letter standing for those that look like it: I, l and 1, or Latin, Greek and Cyrillic A. It may be
 * empty.
 */
struct name name_likeness(const struct name *name);
bool names_are_alike(const struct name *one, const struct name *other);

#endif
