/* The changes of store/settings_file.h, made by the write queue. */
#ifndef PROFILE_PREFERENCES_H
#define PROFILE_PREFERENCES_H

#include "profile/profile.h"
#include "store/settings.h"

void preferences_save_value(struct profile *profile, enum setting_id id, int32_t value);
/* Control number `index` of the keymap of mode number `mode`. */
void preferences_save_keys(struct profile *profile, size_t mode, const struct keymap *keymap, size_t index);
void preferences_reset_keys(struct profile *profile, size_t mode);

#endif
