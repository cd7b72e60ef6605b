/* What the files that read the command line share. */
#ifndef APP_OPTIONS_WORDS_H
#define APP_OPTIONS_WORDS_H

#include "app/options.h"
#include "base/text.h"

/* What was typed for each flag: its argument, "" if it takes none, or NULL. */
struct words {
    const char *mode;
    const char *of[FLAG_COUNT];
    char **operands; /* with each argument of --verify among them */
    size_t operand_count;
};

/* A word of the user's, cut short and safe to print. */
struct shown {
    char text[80];
};

static inline struct shown shown(const char *word)
{
    struct shown out;
    text_copy_printable(out.text, sizeof out.text, word);
    return out;
}

static inline bool refuse_together(enum flag_id first, enum flag_id second, struct problem *why)
{
    problem_append(why, "--%s and --%s cannot be used together", all_flags[first].name,
                   all_flags[second].name);
    return false;
}

/* Before the others: it changes the words to what a player asked for through ssh. */
bool read_kiosk_flags(struct options *options, struct words *words, struct problem *why);
/* In place of all the others. */
bool read_admin_flags(struct options *options, const struct words *words, struct problem *why);
bool check_flag_pairs(const struct words *words, struct problem *why);
/* Before the mode is chosen: it may take the operand as a file. */
bool read_replay_flags(struct options *options, struct words *words, struct problem *why);
/* After the mode has been chosen. */
bool read_lobby_flags(struct options *options, const struct words *words, struct problem *why);
/* --rules, --ship and --heat, after the rest of the setup. */
bool read_variant_flags(struct options *options, const struct words *words, struct problem *why);

#endif
