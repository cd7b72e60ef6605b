#include "store/score_line.h"

#include "base/text.h"
#include "store/ini_line.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

void score_line_print_name(const struct name *name, FILE *out)
{
    fputc('"', out);
    for (const char *at = name->text; *at != '\0'; at++) {
        if (strchr("\"%;#", *at) || (at[0] == ' ' && at[1] == ' '))
            fprintf(out, "%%%02X", (unsigned)*at);
        else
            fputc(*at, out);
    }
    fputc('"', out);
}

struct name score_line_parse_name(const char *text)
{
    char plain[INI_TEXT_SIZE];
    size_t used = 0;
    while (*text != '\0' && used < sizeof plain - 1) {
        if (text[0] == '%' && isxdigit((uint8_t)text[1]) && isxdigit((uint8_t)text[2])) {
            const long byte = strtol((char[]){text[1], text[2], '\0'}, NULL, 16);
            plain[used++] = (char)(byte != 0 ? byte : '?');
            text += 3;
        } else {
            plain[used++] = *text++;
        }
    }
    plain[used] = '\0';
    return name_from_text(plain);
}

void score_line_print(const struct score_entry *entry, FILE *out)
{
    fprintf(out, "%" PRId32 " %" PRIu32 " %s %" PRIu64 " ", entry->score, entry->ticks_played,
            entry->date.text, entry->run);
    score_line_print_name(&entry->name, out);
}

static const char *next_word(char **rest)
{
    char *word = *rest;
    *rest += strcspn(word, " ");
    if (**rest != '\0')
        *(*rest)++ = '\0';
    return word;
}

const char *score_line_parse(struct score_entry *out, const char *text)
{
    char words[INI_TEXT_SIZE] = "", *rest = words;
    uint64_t ticks = 0;
    snprintf(words, sizeof words, "%s", text);
    *out = (struct score_entry){.score = 0};
    if (!text_to_integer(next_word(&rest), INT32_MIN, INT32_MAX, &out->score))
        return "expected a score";
    if (!text_to_unsigned(next_word(&rest), UINT32_MAX, &ticks))
        return "expected a time played";
    out->ticks_played = (uint32_t)ticks;
    const char *date = next_word(&rest);
    if (!date_is_well_formed(date))
        return "expected a date";
    memcpy(out->date.text, date, sizeof out->date.text);
    if (!text_to_unsigned(next_word(&rest), UINT64_MAX, &out->run))
        return "expected a run's number";
    const size_t quoted = strlen(rest);
    ini_unquote(rest);
    if (strlen(rest) == quoted)
        return "expected a name in quotes";
    out->name = score_line_parse_name(rest);
    return NULL;
}
