#include "store/document.h"

#include "store/ini_line.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static const char *encoding_by_mark(struct bytes bytes)
{
    if (bytes.size >= 2 && memcmp(bytes.data, "\xff\xfe", 2) == 0)
        return "UTF-16LE";
    return bytes.size >= 2 && memcmp(bytes.data, "\xfe\xff", 2) == 0 ? "UTF-16BE" : NULL;
}

/* Copies, unless both encodings are given. Neither way takes over twice the room. */
static bool convert(struct bytes *out, const char *to, struct bytes in, const char *from)
{
    *out = (struct bytes){calloc(2 * in.size + 1, 1), 0};
    if (!out->data || in.size == 0)
        return out->data != NULL;
    if (!to || !from) {
        memcpy(out->data, in.data, out->size = in.size);
        return true;
    }
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1)
        return false;
    char *end = out->data;
    const bool whole = iconv(converter, &in.data, &in.size, &end, &(size_t){2 * in.size}) == 0;
    iconv_close(converter);
    out->size = (size_t)(end - out->data);
    errno = EILSEQ;
    return whole;
}

static bool load(struct document *out, struct bytes bytes, const char *encoding, const char *path,
                 struct problems *problems)
{
    out->encoding = encoding;
    if (convert(&out->text, "UTF-8", bytes, out->encoding))
        return true;
    problems_add(problems, path, 0, "cannot be read: %s",
                 errno == EILSEQ ? "it starts as UTF-16 text, but is damaged" : strerror(errno));
    return false;
}

bool document_copy(struct document *out, struct bytes bytes, const char *path, struct problems *problems)
{
    return load(out, bytes, NULL, path, problems);
}

bool document_decode(struct document *out, struct bytes bytes, const char *path, struct problems *problems)
{
    return load(out, bytes, encoding_by_mark(bytes), path, problems);
}

bool document_encode(const struct document *document, struct bytes *out)
{
    return convert(out, document->encoding, document->text, "UTF-8");
}

static bool replace(struct document *document, size_t start, size_t end, const char *text)
{
    const size_t length = strlen(text), rest = document->text.size - end;
    char *data = malloc(start + length + rest + 1);
    if (!data)
        return false;
    memcpy(data, document->text.data, start);
    memcpy(data + start, text, length + 1);
    memcpy(data + start + length, document->text.data + end, rest + 1);
    free(document->text.data);
    document->text = (struct bytes){data, start + length + rest};
    return true;
}

/* With the line ending of the first line, and under a new heading unless `has_section`. */
static bool add_line(struct document *document, const struct ini_line *after, bool has_section,
                     const struct ini_change *change)
{
    char ending[sizeof "\r\n"] = "\n", heading[INI_TEXT_SIZE] = "", text[3 * INI_TEXT_SIZE];
    struct ini_line first = {.number = 0};
    if (ini_line_next(&first, document->text) && first.next > first.end)
        snprintf(ending, sizeof ending, "%.*s", (int)(first.next - first.end),
                 document->text.data + first.end);
    const bool unended = after->number > 0 && after->next == after->end;
    if (!has_section)
        snprintf(heading, sizeof heading, "%s[%s]%s", after->end > after->start ? ending : "",
                 change->section, ending);
    snprintf(text, sizeof text, "%s%s%s = %s%s", unended ? ending : "", heading, change->name, change->value,
             ending);
    return replace(document, after->next, after->next, text);
}

bool document_edit(struct document *document, const struct ini_change *change)
{
    struct ini_line line = {.number = 0}, last_in_section = line, match = line;
    while (ini_line_next(&line, document->text)) {
        if (line.kind == LINE_EMPTY || strcmp(line.section, change->section) != 0)
            continue;
        last_in_section = line;
        if (strcmp(line.name, change->name) == 0 ||
            (change->other_name && strcmp(line.name, change->other_name) == 0))
            match = line;
    }
    const bool has_section = last_in_section.number > 0;
    if (match.number == 0)
        return change->only_if_present ||
               add_line(document, has_section ? &last_in_section : &line, has_section, change);
    char text[INI_TEXT_SIZE];
    snprintf(text, sizeof text, "%s%s", match.value_start == match.value_end ? " " : "", change->value);
    return replace(document, match.value_start, match.value_end, text);
}
