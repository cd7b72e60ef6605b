/* The settings: one table that the file, the command line and the Settings screen all work from. */
#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

#include "sim/mode.h"
#include "util/problems.h"

/* In the order in which they are listed, a section at a time. */
enum setting_id {
    SETTING_SOUND,          /* enum auto_switch */
    SETTING_MUSIC,          /* 0 or 1 */
    SETTING_MUSIC_VOLUME,   /* 0 to 100 */
    SETTING_EFFECTS,        /* 0 or 1 */
    SETTING_EFFECTS_VOLUME, /* 0 to 100 */
    SETTING_COLOR,          /* enum color_choice */
    SETTING_GLYPHS,         /* enum glyphs_choice */
    SETTING_BACKGROUND,     /* enum background_choice */
    SETTING_FPS,            /* 1 to 60 */
    SETTING_MAX_KBPS,       /* 0: no cap */
    SETTING_REDUCE_MOTION,  /* 0 or 1 */
    SETTING_MOVEMENT,       /* enum movement_choice */
    SETTING_MOUSE,          /* 0 or 1 */
    SETTING_AUTOFIRE,       /* enum auto_switch */
    SETTING_KEYBOARD,       /* enum keyboard_choice */
    SETTING_SPEED,          /* 50 to 100 */
    SETTING_RIVAL,          /* 0 or 1 */
    SETTING_VIA,            /* a text */
    SETTING_ADDRESS,        /* a text */
    SETTING_MESSAGE,        /* a text */
    SETTING_ACCEPT_RUNS,    /* 0 or 1 */
    SETTING_COUNT
};

enum auto_switch { SWITCH_AUTO, SWITCH_ON, SWITCH_OFF };
enum color_choice {
    CHOICE_COLOR_AUTO,
    CHOICE_COLOR_24BIT,
    CHOICE_COLOR_256,
    CHOICE_COLOR_16,
    CHOICE_COLOR_8,
    CHOICE_COLOR_MONO
};
enum glyphs_choice {
    CHOICE_GLYPHS_AUTO,
    CHOICE_GLYPHS_BLOCKS,
    CHOICE_GLYPHS_ASCII,
    CHOICE_GLYPHS_OCTANTS,
    CHOICE_GLYPHS_PIXELS
};
enum background_choice { CHOICE_BACKGROUND_BLACK, CHOICE_BACKGROUND_TERMINAL };
enum movement_choice { CHOICE_MOVEMENT_NUDGE, CHOICE_MOVEMENT_GLIDE, CHOICE_MOVEMENT_STEP };
enum keyboard_choice { CHOICE_KEYBOARD_AUTO, CHOICE_KEYBOARD_PLAIN };

enum { MAX_CHOICES = 6, SETTING_TEXT_SIZE = 320 };

struct setting {
    const char *section, *name;
    const char *other_name; /* also accepted in the file, or NULL */
    const char *label;      /* "Music volume"; NULL if it is set only in the file */
    const char *help;       /* at most 60 characters */
    int32_t initial;
    /* One of these words, up to the first NULL; the value is its index. */
    const char *choices[MAX_CHOICES + 1];
    /* Or, where there are none, a number. Step 0 doubles and halves. */
    int32_t low, high, step;
    bool zero_is_off; /* 0 is valid too, and means no limit */
    /* Or, if this is not 0, a text of at most so many characters. */
    int32_t longest;
};

struct settings {
    int32_t values[SETTING_COUNT];
    char texts[SETTING_COUNT][SETTING_TEXT_SIZE]; /* printable; empty unless set */
    struct keymap keymaps[MAX_MODES];             /* in the order of the mode list */
};

struct setting_text {
    char text[16];
};

void settings_defaults(struct settings *out, struct mode_list modes);

const struct setting *setting_describe(enum setting_id id);
/* As in the file: "on", "60". */
struct setting_text setting_format(enum setting_id id, int32_t value);
/* The next value up (direction 1) or down (-1). Choices go round; numbers stop at their ends. */
int32_t setting_step(enum setting_id id, int32_t value, int32_t direction);
/*
 * Reads a value in any letter case. Otherwise leaves `out` alone, and `why` is, for example,
 * "'pink' is not auto, 256, 16, 8 or mono".
 */
bool setting_parse(enum setting_id id, const char *word, int32_t *out, struct problem *why);
/* The same for a value or a text. */
bool settings_take(struct settings *settings, enum setting_id id, const char *word, struct problem *why);

#endif
