#include "tools/art/catalogue.h"

#include <stdlib.h>
#include <string.h>

void take_name(const struct source *source, char out[NAME_SIZE], const char *prefix, const char *name)
{
    const int length = snprintf(out, NAME_SIZE, "%s%s", prefix, name);
    if (length >= NAME_SIZE || strspn(out, "abcdefghijklmnopqrstuvwxyz0123456789_") != (size_t)length)
        source_fail(source, "'%s' is not a short name of small letters, digits and '_'", name);
}

uint8_t ink_of_letter(const struct catalogue *catalogue, const struct source *source, char letter)
{
    for (int32_t i = 0; i < catalogue->ink_count; i++)
        if (catalogue->inks[i].letter == letter)
            return (uint8_t)i;
    source_fail(source, "'%c' is not a letter of the palette", letter);
}

static uint8_t read_ansi_colour(struct source *source, bool bright_allowed)
{
    static const char *const names[8] = {"black", "red",     "green", "yellow",
                                         "blue",  "magenta", "cyan",  "white"};
    static const char bright_prefix[] = "bright-";
    const char *word = source_required_word(source, "a colour name");
    const bool bright = bright_allowed && strncmp(word, bright_prefix, strlen(bright_prefix)) == 0;
    for (uint8_t i = 0; i < 8; i++)
        if (strcmp(word + (bright ? strlen(bright_prefix) : 0), names[i]) == 0)
            return (uint8_t)(bright ? i + 8 : i);
    source_fail(source, "'%s' is not one of the %d colours", word, bright_allowed ? 16 : 8);
}

static struct rgb read_rgb(struct source *source)
{
    enum { DIGITS = 6 };
    const char *word = source_required_word(source, "the exact colour");
    if (strlen(word) != DIGITS || strspn(word, "0123456789abcdef") != DIGITS)
        source_fail(source, "'%s' is not a colour of six hexadecimal digits, such as 1c3868", word);
    const unsigned long value = strtoul(word, NULL, 16);
    return (struct rgb){(uint8_t)(value >> 16), (uint8_t)(value >> 8), (uint8_t)value};
}

static void read_options(struct source *source, struct ink_colours *colours)
{
    colours->rgb = rgb_of_256(colours->of_256);
    for (const char *word; (word = source_word(source)) != NULL;) {
        if (strcmp(word, "rgb") == 0) {
            colours->rgb = read_rgb(source);
            colours->exact = true;
        } else if (strcmp(word, "starry") == 0) {
            colours->starry = true;
        } else if (strcmp(word, "glow") == 0) {
            colours->glows = true;
        } else {
            source_fail(source, "'%s' is none of: rgb starry glow", word);
        }
    }
}

static void read_ink(struct catalogue *catalogue, struct source *source, const char *letter)
{
    if (catalogue->ink_count == MAX_INKS)
        source_fail(source, "more than %d inks", MAX_INKS - 1);
    if (strlen(letter) != 1)
        source_fail(source, "'%s' is not a single letter", letter);
    struct named_ink ink = {.letter = letter[0]};
    take_name(source, ink.name, "", source_required_word(source, "the ink's name"));
    for (int32_t i = 0; i < catalogue->ink_count; i++)
        if (catalogue->inks[i].letter == ink.letter || strcmp(catalogue->inks[i].name, ink.name) == 0)
            source_fail(source, "the letter or name is already that of '%s'", catalogue->inks[i].name);
    ink.colours.of_256 = (uint8_t)source_integer(source, "the 256-colour index", 16, 255);
    ink.colours.of_16 = read_ansi_colour(source, true);
    ink.colours.of_8 = read_ansi_colour(source, false);
    const char *mono = source_required_word(source, "'on' or 'off'");
    ink.colours.lit_in_mono = strcmp(mono, "on") == 0;
    if (!ink.colours.lit_in_mono && strcmp(mono, "off") != 0)
        source_fail(source, "mono is 'on' or 'off', not '%s'", mono);
    read_options(source, &ink.colours);
    catalogue->inks[catalogue->ink_count++] = ink;
}

void read_palette(struct catalogue *catalogue, const char *path)
{
    struct source source;
    source_open(&source, path);
    while (source_next_line(&source)) {
        const char *letter = source_word(&source);
        if (letter)
            read_ink(catalogue, &source, letter);
    }
}
