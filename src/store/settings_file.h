/*
 * The settings file. A change rewrites one line of the file as it is on disk at that moment, and nothing
 * else in it, so values that came from flags are never written. The file and its folder are made as needed.
 */
#ifndef STORE_SETTINGS_FILE_H
#define STORE_SETTINGS_FILE_H

#include "store/file.h"
#include "store/settings.h"

#include <stdio.h>

/*
 * Always fills `out`: the defaults, then whatever in the file is valid. FILE_READ may come with problems,
 * one for each bad line; FILE_MISSING comes with none.
 */
enum file_result settings_load(struct settings *out, const char *path, struct mode_list modes,
                               struct problems *problems);
/* The same, but over what `out` holds: a visitor's settings over the admin's. */
enum file_result settings_load_over(struct settings *out, const char *path, struct mode_list modes,
                                    struct problems *problems);
/* As the first, from a file's bytes; `path` only names it in problems. */
void settings_parse(struct settings *out, struct bytes bytes, const char *path, struct mode_list modes,
                    struct problems *problems);

/* Writes a valid, commented settings file. */
void settings_print(const struct settings *settings, struct mode_list modes, FILE *out);

/* These change only the file. False comes with a problem. */
bool settings_save_value(const char *path, enum setting_id id, int32_t value, struct problems *problems);
bool settings_save_keys(const char *path, const struct mode *mode, const struct control *control,
                        struct problems *problems);
/* Puts a mode's keys back to their defaults: in `keymap` whatever happens, and in the file. */
bool settings_reset_keys(const char *path, const struct mode *mode, struct keymap *keymap,
                         struct problems *problems);

#endif
