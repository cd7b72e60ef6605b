#include "store/ini_line.h"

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

/* Where a value opens with a double quote, the place of the one that closes it. Otherwise `divide`. */
static size_t skip_quoted(const char *text, size_t divide, size_t end)
{
    const struct span value = trim(text, (struct span){divide + 1, end});
    if (value.start == value.end || text[value.start] != '"')
        return divide;
    const char *closing = memchr(text + value.start + 1, '"', value.end - value.start - 1);
    return closing ? (size_t)(closing - text) : divide;
}

static struct span without_comment(const char *text, struct span line)
{
    line = trim(text, line);
    const size_t divide = line.start + strcspn(text + line.start, "=:\r\n");
    for (size_t at = line.start; at < line.end; at++) {
        if (at == divide)
            at = skip_quoted(text, divide, line.end);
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
            return "this line is not text: save the file as UTF-8";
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

/* Of a span that squeeze has passed as part of its line. */
static void copy_word(char out[INI_TEXT_SIZE], const char *text, struct span span, bool lower_case)
{
    squeeze(out, text, trim(text, span));
    ini_unquote(out);
    for (; lower_case && *out != '\0'; out++)
        if (*out >= 'A' && *out <= 'Z')
            *out = (char)(*out - 'A' + 'a');
}

static void parse(struct ini_line *line, const char *text, struct span content)
{
    const bool heading = text[content.start] == '[';
    const size_t divide = content.start + strcspn(text + content.start, heading ? "]\r\n" : "=:\r\n");
    line->kind = LINE_BAD;
    /* The lines under a bad heading must not be taken for those of the section before. */
    if (heading)
        memcpy(line->section, "?", sizeof "?");
    line->fault = squeeze((char[INI_TEXT_SIZE]){""}, text, content);
    if (line->fault)
        return;
    if (heading && divide == content.end - 1 && divide > content.start + 1) {
        line->kind = LINE_SECTION;
        copy_word(line->section, text, (struct span){content.start + 1, divide}, true);
    } else if (!heading && divide < content.end && divide > content.start) {
        line->kind = LINE_PAIR;
        line->value_start = trim(text, (struct span){divide + 1, content.end}).start;
        line->value_end = content.end;
        copy_word(line->name, text, (struct span){content.start, divide}, true);
        copy_word(line->value, text, (struct span){line->value_start, content.end}, false);
    } else {
        line->fault = heading ? "expected [section], alone on its line" : "expected name = value";
    }
}

bool ini_line_next(struct ini_line *line, struct bytes text)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    if (line->next == 0 && strncmp(text.data, byte_order_mark, strlen(byte_order_mark)) == 0)
        line->next = strlen(byte_order_mark);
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
