#include "store/score_line.h"

#include "base/text.h"
#include "store/ini_line.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char *const ship_options[MAX_PLAYERS] = {"ship", "p2.ship"};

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

void score_line_print_option(const char *name, uint64_t value, FILE *out)
{
    if (value != 0)
        fprintf(out, "%s=%" PRIu64 " ", name, value);
}

void score_line_print_names(const struct name *first, const struct name *second, FILE *out)
{
    score_line_print_name(first, out);
    if (second->text[0] != '\0') {
        fputc(' ', out);
        score_line_print_name(second, out);
    }
    fputc('\n', out);
}

void score_line_print(const struct score_entry *entry, FILE *out)
{
    fprintf(out, "%" PRId32 " %" PRIu32 " %s %" PRIu64 " %" PRId32 " %s %" PRIu64 " ", entry->score,
            entry->ticks_played, entry->date.text, entry->run, entry->level, outcome_name(entry->outcome),
            entry->replay);
    for (size_t player = 0; player < MAX_PLAYERS; player++)
        score_line_print_option(ship_options[player], (uint64_t)entry->ships[player], out);
    score_line_print_option("heat", (uint64_t)entry->heat, out);
    score_line_print_option("guests", entry->guests, out);
    score_line_print_option("sent", entry->sent, out);
    score_line_print_names(&entry->name, &entry->partner, out);
}

const char *score_line_next_word(char **rest)
{
    char *word = *rest;
    *rest += strcspn(word, " ");
    if (**rest != '\0')
        *(*rest)++ = '\0';
    return word;
}

uint64_t score_line_take_option(char **rest, const char *name, uint64_t most)
{
    const size_t length = strlen(name);
    char word[INI_TEXT_SIZE];
    uint64_t value = 0;
    snprintf(word, sizeof word, "%.*s", (int)strcspn(*rest, " "), *rest);
    if (strncmp(word, name, length) != 0 || word[length] != '=' ||
        !text_to_unsigned(word + length + 1, most, &value))
        return 0;
    score_line_next_word(rest);
    return value;
}

static const char *parse_details(struct score_entry *out, char **rest)
{
    if (!text_to_integer(score_line_next_word(rest), 0, INT32_MAX, &out->level))
        return "expected a level";
    const char *outcome = score_line_next_word(rest);
    while (strcmp(outcome, outcome_name(out->outcome)) != 0)
        if (++out->outcome == OUTCOME_COUNT)
            return "expected how the run ended";
    if (!text_to_unsigned(score_line_next_word(rest), UINT64_MAX, &out->replay))
        return "expected a replay's number";
    for (size_t player = 0; player < MAX_PLAYERS; player++)
        out->ships[player] = (int32_t)score_line_take_option(rest, ship_options[player], INT8_MAX);
    out->heat = (int32_t)score_line_take_option(rest, "heat", INT8_MAX);
    out->guests = (uint32_t)score_line_take_option(rest, "guests", (1 << MAX_PLAYERS) - 1);
    out->sent = score_line_take_option(rest, "sent", 1) != 0;
    return NULL;
}

bool score_line_parse_quoted_name(struct name *out, char *text)
{
    const size_t quoted = strlen(text);
    ini_unquote(text);
    *out = score_line_parse_name(text);
    return strlen(text) < quoted;
}

bool score_line_parse_names(struct name *first, struct name *second, char *text)
{
    char *between = second && text[0] == '"' ? strstr(text + 1, "\" \"") : NULL;
    if (between)
        between[1] = '\0';
    return score_line_parse_quoted_name(first, text) &&
           (!between || score_line_parse_quoted_name(second, between + 2));
}

const char *score_line_parse(struct score_entry *out, const char *text, bool detailed)
{
    char words[INI_TEXT_SIZE] = "", *rest = words;
    uint64_t ticks = 0;
    snprintf(words, sizeof words, "%s", text);
    *out = (struct score_entry){.score = 0};
    if (!text_to_integer(score_line_next_word(&rest), INT32_MIN, INT32_MAX, &out->score))
        return "expected a score";
    if (!text_to_unsigned(score_line_next_word(&rest), UINT32_MAX, &ticks))
        return "expected a time played";
    out->ticks_played = (uint32_t)ticks;
    const char *date = score_line_next_word(&rest);
    if (!date_is_well_formed(date))
        return "expected a date";
    memcpy(out->date.text, date, sizeof out->date.text);
    if (!text_to_unsigned(score_line_next_word(&rest), UINT64_MAX, &out->run))
        return "expected a run's number";
    const char *fault = detailed ? parse_details(out, &rest) : NULL;
    if (fault)
        return fault;
    const bool named = score_line_parse_names(&out->name, detailed ? &out->partner : NULL, rest);
    return named ? NULL : "expected a name in quotes";
}

struct table_name table_name(struct table_id id, struct mode_list modes)
{
    struct table_name name;
    char rules[24] = "";
    if (id.rules > 1)
        snprintf(rules, sizeof rules, "-rules%" PRId32, id.rules);
    snprintf(name.text, sizeof name.text, "%s.%s%s.%" PRId32 "%s%s", modes.list[id.mode]->id,
             difficulty_name(id.difficulty), rules, id.players, id.day != 0 ? "." : "",
             id.day != 0 ? date_from_day(id.day).text : "");
    return name;
}

/* Tries each table of the mode that `id` already has, with its day. */
static bool find_table_named(struct table_id *id, const char *text, struct mode_list modes)
{
    const int32_t newest = min_of(modes.list[id->mode]->rules_version, MAX_RULES_VERSIONS);
    for (id->rules = 1; id->rules <= newest; id->rules++)
        for (id->difficulty = 0; id->difficulty < DIFFICULTY_COUNT; id->difficulty++)
            for (id->players = 1; id->players <= MAX_PLAYERS; id->players++)
                if (strcmp(text, table_name(*id, modes).text) == 0)
                    return true;
    return false;
}

bool table_name_parse(struct table_id *out, const char *text, struct mode_list modes)
{
    const char *last_dot = strrchr(text, '.');
    out->day = last_dot ? day_parse(last_dot + 1) : 0;
    for (out->mode = 0; out->mode < modes.count; out->mode++) {
        const char *id = modes.list[out->mode]->id;
        if (strncmp(text, id, strlen(id)) == 0 && find_table_named(out, text, modes))
            return true;
    }
    return false;
}
