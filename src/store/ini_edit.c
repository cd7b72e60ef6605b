#include "store/ini_edit.h"

#include "store/ini_line.h"

#include <stdio.h>
#include <string.h>

/* Lines that matter to a change. Number 0: there is none. */
struct landmarks {
    struct ini_line first, last, last_in_section, match;
};

static struct landmarks find_landmarks(struct bytes text, const struct ini_change *change)
{
    struct landmarks found = {.first.number = 0};
    for (const struct ini_line *line = &found.last; ini_line_next(&found.last, text);) {
        if (line->number == 1)
            found.first = *line;
        if (line->kind == LINE_EMPTY || strcmp(line->section, change->section) != 0)
            continue;
        found.last_in_section = *line;
        if (strcmp(line->name, change->name) == 0 ||
            (change->other_name && strcmp(line->name, change->other_name) == 0))
            found.match = *line;
    }
    return found;
}

static bool replace_value(struct document *document, const struct ini_line *line, const char *value)
{
    char text[INI_TEXT_SIZE];
    snprintf(text, sizeof text, "%s%s", line->value_start == line->value_end ? " " : "", value);
    return document_replace(document, line->value_start, line->value_end, text);
}

static bool add_line(struct document *document, const struct landmarks *found,
                     const struct ini_change *change)
{
    char ending[sizeof "\r\n"] = "\n", heading[INI_TEXT_SIZE] = "", text[3 * INI_TEXT_SIZE];
    if (found->first.next > found->first.end)
        snprintf(ending, sizeof ending, "%.*s", (int)(found->first.next - found->first.end),
                 document->text.data + found->first.end);
    const bool has_section = found->last_in_section.number > 0;
    const struct ini_line *after = has_section ? &found->last_in_section : &found->last;
    const bool unended = after->number > 0 && after->next == after->end;
    if (!has_section)
        snprintf(heading, sizeof heading, "%s[%s]%s", after->end > after->start ? ending : "",
                 change->section, ending);
    snprintf(text, sizeof text, "%s%s%s = %s%s", unended ? ending : "", heading, change->name, change->value,
             ending);
    return document_replace(document, after->next, after->next, text);
}

bool ini_edit(struct document *document, const struct ini_change *change)
{
    const struct landmarks found = find_landmarks(document->text, change);
    if (found.match.number > 0)
        return replace_value(document, &found.match, change->value);
    return change->only_if_present || add_line(document, &found, change);
}
