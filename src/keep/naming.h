/* Names in a public arcade, where a visitor's is theirs alone. */
#ifndef KEEP_NAMING_H
#define KEEP_NAMING_H

#include "keep/records.h"

/* Whether it could pass for another visitor's. Never, outside a public arcade. */
bool naming_is_taken(const struct records *records, const struct name *name);
/* Makes it the player's: for good, or for this visit if that is a guest. Returns why it cannot be, or NULL.
 */
const char *naming_choose(struct records *records, struct name name);

#endif
