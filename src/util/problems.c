#include "util/problems.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { PATH_SHOWN = 200 };

__attribute__((format(printf, 2, 0))) static void append(struct problem *problem, const char *format,
                                                         va_list arguments)
{
    char raw[PROBLEM_SIZE];
    const size_t used = strlen(problem->text);
    vsnprintf(raw, sizeof raw, format, arguments);
    text_copy_printable(problem->text + used, sizeof problem->text - used, raw);
}

void problem_append(struct problem *problem, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    append(problem, format, arguments);
    va_end(arguments);
}

void problem_append_choice(struct problem *problem, const char *word, size_t index, size_t count)
{
    problem_append(problem, "%s%s", index == 0 ? "" : index + 1 < count ? ", " : " or ", word);
}

static void append_location(struct problem *problem, const char *path, size_t line)
{
    const size_t length = strlen(path);
    if (length > PATH_SHOWN)
        problem_append(problem, "...%s", path + length - PATH_SHOWN);
    else
        problem_append(problem, "%s", path);
    if (line > 0)
        problem_append(problem, ":%zu", line);
    problem_append(problem, ": ");
}

void problems_add(struct problems *problems, const char *path, size_t line, const char *format, ...)
{
    if (problems->count == MAX_PROBLEMS) {
        /* The count takes the place of a problem, so it starts at two. */
        problems->left_out = problems->left_out > 0 ? problems->left_out + 1 : 2;
        snprintf(problems->list[MAX_PROBLEMS - 1].text, PROBLEM_SIZE, "and %zu more problems",
                 problems->left_out);
        return;
    }
    problems->name_files[problems->count] = path && *path;
    struct problem *problem = &problems->list[problems->count++];
    problem->text[0] = '\0';
    if (path && *path)
        append_location(problem, path, line);
    va_list arguments;
    va_start(arguments, format);
    append(problem, format, arguments);
    va_end(arguments);
}

void problems_move(struct problems *to, struct problems *from)
{
    for (size_t i = 0; i < from->count; i++) {
        problems_add(to, NULL, 0, "%s", from->list[i].text);
        to->name_files[to->count - 1] = from->name_files[i];
    }
    from->count = from->left_out = 0;
}

bool problems_add_once(struct problems *problems, const char *text)
{
    for (size_t i = 0; i < problems->count; i++)
        if (strcmp(problems->list[i].text, text) == 0)
            return false;
    problems_add(problems, NULL, 0, "%s", text);
    return problems->left_out == 0;
}
