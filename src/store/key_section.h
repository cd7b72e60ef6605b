/*
 * One [keys.MODE] section of the settings file. Its lines are gathered first and checked against each other
 * afterwards, so that two controls can swap keys whichever comes first.
 */
#ifndef STORE_KEY_SECTION_H
#define STORE_KEY_SECTION_H

#include "sim/mode.h"
#include "store/ini_line.h"

struct section_name {
    char text[48];
};

struct section_name key_section_name(const struct mode *mode);

struct key_section {
    const struct mode *mode;
    struct keymap *keymap;      /* starts as the defaults */
    size_t lines[MAX_CONTROLS]; /* where each control was set; 0: it was not */
};

bool key_section_take(struct key_section *section, const struct ini_line *line, struct problem *why);
/*
 * Leaves no key with two uses. A key that a line binds beats any default, and an earlier line beats a later
 * one. A line that loses is a problem, and so is a control that the game needs and that is left with no key.
 */
void key_section_settle(struct key_section *section, const char *path, struct problems *problems);

#endif
