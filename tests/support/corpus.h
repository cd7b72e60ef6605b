/* The corpus: a folder of replays for each released version of each game's rules, named as classic-1 is. */
#ifndef SUPPORT_CORPUS_H
#define SUPPORT_CORPUS_H

#include "sim/mode.h"
#include "support/sandbox.h"

#define CORPUS "tests/replays"

bool corpus_is_sealed(const struct mode *mode, int32_t rules);
struct path_text corpus_folder(const char *root, const struct mode *mode, int32_t rules);
/* Records the mode's newest rules. False, with errno set and nothing changed, if the folder cannot be made.
 */
bool corpus_record(const char *root, const struct mode *mode);

#endif
