#include "store/versioned.h"

#include "base/text.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void versioned_fail(struct versioned_reader *reader, const char *format, ...)
{
    char cause[PROBLEM_SIZE / 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    if (!reader->failed)
        problems_add(reader->problems, reader->path, reader->line.number,
                     "damaged (%s); it is left as it is: repair it or move it away", cause);
    reader->failed = true;
}

static bool next_with_content(struct versioned_reader *reader)
{
    while (ini_line_next(&reader->line, reader->document.text))
        if (reader->line.kind != LINE_EMPTY)
            return true;
    return false;
}

static bool next_is(struct versioned_reader *reader, enum line_kind kind, const char *name)
{
    return next_with_content(reader) && reader->line.kind == kind &&
           strcmp(kind == LINE_SECTION ? reader->line.section : reader->line.name, name) == 0;
}

void versioned_open(struct versioned_reader *reader, struct bytes bytes, struct format format,
                    const char *path, struct problems *problems)
{
    *reader = (struct versioned_reader){.path = path, .problems = problems};
    if (!document_copy(&reader->document, bytes, path, problems)) {
        reader->failed = true;
    } else if (!next_is(reader, LINE_SECTION, "megamania")) {
        versioned_fail(reader, "expected [megamania]");
    } else if (!next_is(reader, LINE_PAIR, "format") || strcmp(reader->line.value, format.name) != 0) {
        versioned_fail(reader, "expected format = %s", format.name);
    } else if (!next_is(reader, LINE_PAIR, "version") ||
               !text_to_unsigned(reader->line.value, UINT64_MAX, &reader->version) || reader->version == 0) {
        versioned_fail(reader, "expected version = %d", format.version);
    } else if (reader->version > (uint64_t)format.version) {
        problems_add(problems, path, reader->line.number,
                     "from a newer Megamania (version %" PRIu64 " of the format); it is left as it is",
                     reader->version);
        reader->failed = true;
    }
}

bool versioned_next(struct versioned_reader *reader)
{
    const struct ini_line *line = &reader->line;
    while (!reader->failed) {
        if (!ini_line_next(&reader->line, reader->document.text)) {
            versioned_fail(reader, "it stops before [end]");
        } else if (line->kind == LINE_BAD) {
            versioned_fail(reader, "%s", line->fault);
        } else if (strcmp(line->section, "end") == 0) {
            if (!next_with_content(reader))
                return false;
            versioned_fail(reader, "it goes on after [end]");
        } else if (strcmp(line->section, "megamania") != 0) {
            return true;
        } else if (line->kind != LINE_EMPTY) {
            versioned_fail(reader, "expected a new section");
        }
    }
    return false;
}

void versioned_copy_line(const struct versioned_reader *reader, FILE *out)
{
    fwrite(reader->document.text.data + reader->line.start, 1, reader->line.end - reader->line.start, out);
    fputc('\n', out);
}

bool versioned_close(struct versioned_reader *reader)
{
    free(reader->document.text.data);
    return !reader->failed;
}

bool versioned_read_pairs(struct bytes bytes, struct format format, const char *path, pair_reader *take,
                          void *context, struct problems *problems)
{
    struct versioned_reader reader;
    if (bytes.size == 0)
        return true;
    versioned_open(&reader, bytes, format, path, problems);
    while (versioned_next(&reader))
        if (reader.line.kind == LINE_PAIR)
            take(&reader, context);
    return versioned_close(&reader);
}

void versioned_print_start(struct format format, FILE *out)
{
    fprintf(out, "[megamania]\nformat = %s\nversion = %d\n", format.name, format.version);
}
