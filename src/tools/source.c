#include "tools/source.h"

#include "base/text.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static _Noreturn void fail_on_file(const char *path)
{
    perror(path);
    exit(EXIT_FAILURE);
}

void source_fail(const struct source *source, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s:%d: ", source->path, source->line_number);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

void source_open(struct source *source, const char *path)
{
    *source = (struct source){.path = path, .file = fopen(path, "r")};
    if (!source->file)
        fail_on_file(path);
}

bool source_next_line(struct source *source)
{
    do {
        if (!fgets(source->line, sizeof source->line, source->file)) {
            if (ferror(source->file))
                fail_on_file(source->path);
            fclose(source->file);
            return false;
        }
        source->line_number++;
        size_t length = strlen(source->line);
        if (length == sizeof source->line - 1)
            source_fail(source, "the line is too long");
        while (length > 0 && isspace((unsigned char)source->line[length - 1]))
            source->line[--length] = '\0';
    } while (source->line[0] == '#');
    source->rest = source->line;
    return true;
}

char *source_word(struct source *source)
{
    char *word = source->rest + strspn(source->rest, " \t");
    if (*word == '\0' || *word == '#')
        return NULL;
    source->rest = word + strcspn(word, " \t");
    if (*source->rest != '\0')
        *source->rest++ = '\0';
    return word;
}

char *source_required_word(struct source *source, const char *what)
{
    char *word = source_word(source);
    if (!word)
        source_fail(source, "%s is missing", what);
    return word;
}

int32_t source_integer(struct source *source, const char *what, int32_t low, int32_t high)
{
    const char *word = source_required_word(source, what);
    int32_t value = 0;
    if (!text_to_integer(word, low, high, &value))
        source_fail(source, "%s must be a whole number from %d to %d, not '%s'", what, low, high, word);
    return value;
}

void source_expect_end(struct source *source)
{
    const char *word = source_word(source);
    if (word)
        source_fail(source, "unexpected '%s'", word);
}

FILE *output_open(const char *path)
{
    FILE *file = fopen(path, "w");
    if (!file)
        fail_on_file(path);
    return file;
}

void output_close(FILE *file, const char *path)
{
    if (ferror(file) || fclose(file) != 0)
        fail_on_file(path);
}
