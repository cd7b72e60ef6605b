/*
 * inih splits each line, but is given them one by one, trimmed and without comments. It would otherwise cut
 * long lines, join indented ones and report only the first fault; and only Debian's build can be told not to.
 */
#include "store/ini_line.h"

#include <ini.h>
#include <stdio.h>
#include <string.h>

struct span {
    size_t start, end;
};

/* Either byte of a no-break space counts, since text copied from a web page has them and nobody can see it.
 */
static bool is_blank(const char *text, size_t at)
{
    const char c = text[at];
    return c == ' ' || c == '\t' || c == '\v' || c == '\f' || (c == '\xc2' && text[at + 1] == '\xa0') ||
           (c == '\xa0' && at > 0 && text[at - 1] == '\xc2');
}

static struct span trim(const char *text, struct span span)
{
    while (span.start < span.end && is_blank(text, span.start))
        span.start++;
    while (span.end > span.start && is_blank(text, span.end - 1))
        span.end--;
    return span;
}

static struct span without_comment(const char *text, struct span line)
{
    line = trim(text, line);
    for (size_t at = line.start; at < line.end; at++) {
        if (text[at] != ';' && text[at] != '#')
            continue;
        if (at == line.start || is_blank(text, at - 1) || (text[line.start] == '[' && text[at - 1] == ']'))
            return trim(text, (struct span){line.start, at});
    }
    return line;
}

/* Copies a trimmed span with single spaces. Returns the cause of a failure, or NULL. */
static const char *squeeze(char out[INI_TEXT_SIZE], const char *text, struct span span)
{
    size_t used = 0;
    for (size_t at = span.start; at < span.end; at++) {
        if (text[at] == '\0')
            return "this line is not text";
        if (used == INI_TEXT_SIZE - 1)
            return "this line is too long";
        if (!is_blank(text, at))
            out[used++] = text[at];
        else if (!is_blank(text, at - 1))
            out[used++] = ' ';
    }
    out[used] = '\0';
    return NULL;
}

void ini_unquote(char *text)
{
    const size_t length = strlen(text);
    if ((text[0] == '"' || text[0] == '\'') && strchr(text + 1, text[0]) == text + length - 1) {
        memmove(text, text + 1, length - 2);
        text[length - 2] = '\0';
    }
}

static void copy_name(char out[INI_TEXT_SIZE], const char *name)
{
    const struct span span = trim(name, (struct span){0, strlen(name)});
    snprintf(out, INI_TEXT_SIZE, "%.*s", (int)(span.end - span.start), name + span.start);
    ini_unquote(out);
    for (; *out != '\0'; out++)
        if (*out >= 'A' && *out <= 'Z')
            *out = (char)(*out - 'A' + 'a');
}

static int take_from_inih(void *user, const char *section, const char *name, const char *value)
{
    struct ini_line *line = user;
    if (!name || !value)
        return 1;
    if (*section != '\0') {
        copy_name(line->section, section);
        line->kind = LINE_SECTION;
    } else if (*name != '\0') {
        copy_name(line->name, name);
        snprintf(line->value, sizeof line->value, "%s", value);
        ini_unquote(line->value);
        line->kind = LINE_PAIR;
    }
    return 1;
}

static void find_value(struct ini_line *line, const char *text, struct span content)
{
    size_t at = content.start;
    while (at < content.end && text[at] != '=' && text[at] != ':')
        at++;
    line->value_start = trim(text, (struct span){at + 1, content.end}).start;
    line->value_end = content.end;
}

static void parse(struct ini_line *line, const char *text, struct span content)
{
    char squeezed[INI_TEXT_SIZE], input[INI_TEXT_SIZE + sizeof "\n\n="];
    const bool heading = text[content.start] == '[';
    line->kind = LINE_BAD;
    /* The lines under a bad heading must not be taken for those of the section before. */
    if (heading)
        copy_name(line->section, "?");
    line->fault = squeeze(squeezed, text, content);
    if (line->fault)
        return;
    /* inih tells of a section only with a pair in it, and treats its first line specially. */
    snprintf(input, sizeof input, "\n%s\n=", squeezed);
    if (!heading || strchr(squeezed, ']') == squeezed + strlen(squeezed) - 1)
        ini_parse_string(input, take_from_inih, line);
    if (line->kind == LINE_PAIR)
        find_value(line, text, content);
    if (line->kind == LINE_BAD)
        line->fault = heading ? "expected [section], alone on its line" : "expected name = value";
}

bool ini_line_next(struct ini_line *line, struct bytes text)
{
    if (line->next >= text.size)
        return false;
    line->number++;
    line->start = line->end = line->next;
    while (line->end < text.size && text.data[line->end] != '\n' && text.data[line->end] != '\r')
        line->end++;
    line->next = line->end;
    if (line->next < text.size && text.data[line->next] == '\r')
        line->next++;
    if (line->next < text.size && text.data[line->next] == '\n')
        line->next++;

    line->kind = LINE_EMPTY;
    line->name[0] = line->value[0] = '\0';
    const struct span content = without_comment(text.data, (struct span){line->start, line->end});
    if (content.start < content.end)
        parse(line, text.data, content);
    return true;
}
