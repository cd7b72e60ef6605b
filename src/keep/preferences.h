/* The changes of store/settings_file.h, made by the scribe. */
#ifndef KEEP_PREFERENCES_H
#define KEEP_PREFERENCES_H

#include "keep/records.h"
#include "store/settings.h"

void preferences_save_value(struct records *records, enum setting_id id, int32_t value);
/* Control number `index` of the keymap of mode number `mode`. */
void preferences_save_keys(struct records *records, size_t mode, const struct keymap *keymap, size_t index);
void preferences_reset_keys(struct records *records, size_t mode);

#endif
