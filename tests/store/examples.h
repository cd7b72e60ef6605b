/* Two small modes to store things for, and ways to look at the result. */
#ifndef STORE_EXAMPLES_H
#define STORE_EXAMPLES_H

#include "store/save.h"
#include "store/scores.h"
#include "store/settings_file.h"

#define FIXTURE(name) "tests/store/fixtures/" name

/* Duel has two players and survival; Trek has saves. */
extern const struct mode duel, trek;
extern const struct mode_list example_modes;
enum { DUEL, TREK };
enum { DUEL_LEFT, DUEL_RIGHT, DUEL_FIRE, DUEL_P2_FIRE };
extern const struct table_id duel_table;
/* What save-1.ini holds. */
extern const struct save example_save;

struct score_entry example_entry(const char *name, int32_t score, uint32_t ticks, uint64_t run);

/* Text that may hold NULs, with one after it too. */
struct sample {
    char data[8192];
    size_t size;
};

struct sample sample_of(const char *text);
struct sample sample_read(const char *path);
void sample_write(const struct sample *sample, const char *path);
struct sample sample_replace(struct sample sample, const char *old, const char *with);
/* Of text below U+10000. */
struct sample sample_to_utf16(struct sample sample, bool big_endian);
struct sample sample_of_settings(const struct settings *settings);
bool samples_equal(struct sample a, struct sample b);

static inline struct bytes sample_bytes(struct sample *sample)
{
    return (struct bytes){sample->data, sample->size};
}

#define assert_contains(text, part)                          \
    do {                                                     \
        if (!strstr(text, part))                             \
            fail_msg("\"%s\" is not in \"%s\"", part, text); \
    } while (0)

#endif
