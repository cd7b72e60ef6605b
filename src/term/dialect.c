#include "term/dialect.h"

#include "term/buffer.h"
#include "term/pairs.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <curses.h>
#include <term.h>

/* A compiled entry, as in term(5), has room for so many capabilities of each kind. */
enum { MAGIC = 0432, FLAG_COUNT = 30, NUMBER_COUNT = 16, STRING_COUNT = 302, ABSENT = -1 };

static const char entry_name[] = "megamania";

#define NUMBER(parameter) parameter "%{128}%|%c" parameter "%{128}%/%{128}%|%c"

/* The separator keeps a row and a column from reading as "$<", a delay. */
static const char near_move[] = "\003%i%p1%c;%p2%c";

static bool is_among(const char *name, const char *const *names, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (strcmp(name, names[i]) == 0)
            return true;
    return false;
}

/* These three ask the real terminal's entry, which is the current one. */

static bool flag_of(const char *name)
{
    static const char *const kept[] = {"am", "xenl", "bce"};
    return strcmp(name, "msgr") == 0 || (is_among(name, kept, COUNT_OF(kept)) && tigetflag(name) > 0);
}

static int32_t number_of(const char *name)
{
    /* Until it is given its size. From 80x24, curses would first grow every row, and then cut it down. */
    if (strcmp(name, "cols") == 0 || strcmp(name, "lines") == 0)
        return 2;
    return strcmp(name, "colors") == 0 ? 256 : strcmp(name, "pairs") == 0 ? MAX_PAIRS : ABSENT;
}

static const char *string_of(const char *name, struct dialect dialect)
{
    static const char *const kept[] = {"clear", "el", "ech", "ich", "smam", "rmam"};
    if (strcmp(name, "cup") == 0)
        return dialect.near ? near_move : "\002" NUMBER("%p1") NUMBER("%p2");
    if (strcmp(name, "scp") == 0)
        return "\001" NUMBER("%p1");
    /* The way back to pair 0. */
    if (strcmp(name, "op") == 0 && dialect.folded)
        return "\001\200\200";
    return is_among(name, kept, dialect.folded ? 1 : COUNT_OF(kept)) ? tigetstr(name) : NULL;
}

static void add_byte(struct buffer *hex, uint32_t byte)
{
    static const char digits[] = "0123456789ABCDEF";
    buffer_add(hex, (char[]){digits[byte >> 4 & 15], digits[byte & 15]}, 2);
}

static void add_short(struct buffer *hex, int32_t value)
{
    add_byte(hex, (uint32_t)value);
    add_byte(hex, (uint32_t)value >> 8);
}

static void add_string(struct buffer *hex, const char *text)
{
    do
        add_byte(hex, (uint8_t)*text);
    while (*text++ != '\0');
}

static void compile_entry(struct buffer *hex, struct dialect dialect)
{
    _Static_assert((sizeof entry_name + FLAG_COUNT) % 2 == 0, "the numbers start on an even byte");
    const char *strings[STRING_COUNT];
    int32_t offsets[STRING_COUNT], table_size = 0;
    for (size_t i = 0; i < STRING_COUNT; i++) {
        strings[i] = string_of(strnames[i], dialect);
        offsets[i] = strings[i] ? table_size : ABSENT;
        table_size += strings[i] ? (int32_t)strlen(strings[i]) + 1 : 0;
    }
    const int32_t header[] = {MAGIC, sizeof entry_name, FLAG_COUNT, NUMBER_COUNT, STRING_COUNT, table_size};
    buffer_add_text(hex, "hex:");
    for (size_t i = 0; i < COUNT_OF(header); i++)
        add_short(hex, header[i]);
    add_string(hex, entry_name);
    for (size_t i = 0; i < FLAG_COUNT; i++)
        add_byte(hex, flag_of(boolnames[i]));
    for (size_t i = 0; i < NUMBER_COUNT; i++)
        add_short(hex, number_of(numnames[i]));
    for (size_t i = 0; i < STRING_COUNT; i++)
        add_short(hex, offsets[i]);
    for (size_t i = 0; i < STRING_COUNT; i++)
        if (strings[i])
            add_string(hex, strings[i]);
    buffer_add(hex, "", 1);
}

/* The environment is put back at once, since the user's TERMINFO may be where the real entry is. */
static SCREEN *open_entry(const char *hex, FILE *scratch)
{
    const char *found = getenv("TERMINFO");
    char *own = found ? strdup(found) : NULL;
    if ((found && !own) || setenv("TERMINFO", hex, 1) != 0) {
        free(own);
        return NULL;
    }
    SCREEN *curses = newterm(entry_name, scratch, scratch);
    if (own)
        setenv("TERMINFO", own, 1);
    else
        unsetenv("TERMINFO");
    free(own);
    return curses;
}

void *dialect_open(const struct terminfo *real, struct dialect dialect, FILE *scratch)
{
    int error = 0;
    if (setupterm(real->name, fileno(scratch), &error) != OK)
        return NULL;
    struct buffer hex = {.bytes = NULL};
    compile_entry(&hex, dialect);
    del_curterm(cur_term);
    SCREEN *curses = hex.failed ? NULL : open_entry(hex.bytes, scratch);
    buffer_free(&hex);
    return curses;
}
