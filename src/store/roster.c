#include "store/roster.h"

#include "base/text.h"
#include "store/likeness.h"
#include "store/score_line.h"
#include "store/versioned.h"

#include <inttypes.h>
#include <string.h>

static const struct format format = {"visitors", 1};

struct visitor *roster_find(struct roster *roster, uint64_t number)
{
    for (size_t i = 0; i < roster->count; i++)
        if (roster->list[i].number == number)
            return &roster->list[i];
    return NULL;
}

static bool parse_visitor(struct visitor *out, const char *text)
{
    char words[INI_TEXT_SIZE], *rest = words;
    snprintf(words, sizeof words, "%s", text);
    const bool numbered = text_to_unsigned(score_line_next_word(&rest), UINT64_MAX, &out->number);
    out->first_day = day_parse(score_line_next_word(&rest));
    out->last_day = day_parse(score_line_next_word(&rest));
    return numbered && out->number != 0 && out->first_day != 0 && out->last_day != 0 &&
           score_line_parse_quoted_name(&out->name, rest);
}

static void take_visitor(struct versioned_reader *reader, void *context)
{
    struct roster *roster = context;
    struct visitor visitor;
    if (strcmp(reader->line.section, format.name) != 0 || strcmp(reader->line.name, "visitor") != 0)
        versioned_fail(reader, "expected a visitor, under [%s]", format.name);
    else if (!parse_visitor(&visitor, reader->line.value))
        versioned_fail(reader, "expected a number, two days and a name in quotes");
    else if (roster_find(roster, visitor.number))
        versioned_fail(reader, "a visitor has two lines");
    else if (roster->count == MAX_VISITORS)
        versioned_fail(reader, "it has more than %d visitors", MAX_VISITORS);
    else
        roster->list[roster->count++] = visitor;
}

bool roster_parse(struct roster *roster, struct bytes bytes, const char *path, struct problems *problems)
{
    roster->count = 0;
    if (versioned_read_pairs(bytes, format, path, take_visitor, roster, problems))
        return true;
    roster->count = 0;
    return false;
}

void roster_format(const struct roster *roster, FILE *out)
{
    versioned_print_start(format, out);
    fprintf(out, "\n[%s]\n", format.name);
    for (const struct visitor *visitor = roster->list; visitor < roster->list + roster->count; visitor++) {
        fprintf(out, "visitor = %" PRIu64 " %s %s ", visitor->number, date_from_day(visitor->first_day).text,
                date_from_day(visitor->last_day).text);
        score_line_print_name(&visitor->name, out);
        fputc('\n', out);
    }
    fputs(VERSIONED_END, out);
}

bool roster_has_name(const struct roster *roster, const struct name *name, uint64_t except)
{
    for (const struct visitor *visitor = roster->list; visitor < roster->list + roster->count; visitor++)
        if (visitor->number != except && visitor->name.text[0] != '\0' &&
            names_are_alike(&visitor->name, name))
            return true;
    return false;
}

static bool came_once(const struct visitor *visitor)
{
    return visitor->first_day == visitor->last_day;
}

struct visitor *roster_least_missed(struct roster *roster, presence_check *is_present)
{
    struct visitor *chosen = NULL, *end = roster->list + roster->count;
    size_t one_day_visitors = 0;
    for (const struct visitor *visitor = roster->list; visitor < end; visitor++)
        one_day_visitors += came_once(visitor);
    const bool spares_regulars = 2 * one_day_visitors >= roster->count;
    for (struct visitor *visitor = roster->list; visitor < end; visitor++) {
        const bool sooner = !chosen || (spares_regulars && came_once(visitor) != came_once(chosen)
                                            ? came_once(visitor)
                                            : visitor->last_day < chosen->last_day);
        if (sooner && !is_present(visitor->number))
            chosen = visitor;
    }
    return chosen;
}

void roster_remove(struct roster *roster, struct visitor *visitor)
{
    roster->count--;
    memmove(visitor, visitor + 1, (size_t)(roster->list + roster->count - visitor) * sizeof *visitor);
}
