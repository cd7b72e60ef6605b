#include "tables/letter.h"

#include "base/text.h"
#include "store/score_line.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_SIZE = LETTER_TEXT_SIZE + 40 };

_Static_assert(LINE_SIZE + MAX_LETTER_BODY <= MAX_PARCEL, "a letter fits in a parcel");

static const char *const kind_names[LETTER_KINDS] = {[LETTER_GET_TABLES] = "get-tables",
                                                     [LETTER_GET_REPLAY] = "get-replay",
                                                     [LETTER_RUN] = "run",
                                                     [LETTER_TABLES] = "tables",
                                                     [LETTER_REPLAY] = "replay",
                                                     [LETTER_ENTERED] = "entered",
                                                     [LETTER_REFUSED] = "refused",
                                                     [LETTER_LATER] = "later"};

struct letter letter_make(enum letter_kind kind, uint64_t number, const char *format, ...)
{
    struct letter letter = {.kind = kind, .number = number};
    char text[2 * LETTER_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    text_copy_printable(letter.text, sizeof letter.text, text);
    return letter;
}

struct parcel letter_encode(const struct letter *letter)
{
    char *data = malloc(LINE_SIZE + letter->body.size);
    if (!data)
        return (struct parcel){NULL, 0};
    const size_t length = (size_t)snprintf(data, LINE_SIZE, "%s %" PRIu64 " %s\n", kind_names[letter->kind],
                                           letter->number, letter->text);
    if (letter->body.size > 0)
        memcpy(data + length, letter->body.data, letter->body.size);
    return (struct parcel){data, length + letter->body.size};
}

const char *letter_decode(struct letter *out, struct parcel parcel)
{
    static const char nonsense[] = "it is not understood";
    char line[LINE_SIZE] = "", *rest = line;
    char *end = parcel.size > 0 ? memchr(parcel.data, '\n', parcel.size) : NULL;
    if (!end || end - parcel.data >= LINE_SIZE)
        return nonsense;
    memcpy(line, parcel.data, (size_t)(end - parcel.data));
    const char *name = score_line_next_word(&rest);
    enum letter_kind kind = 0;
    uint64_t number = 0;
    while (kind < LETTER_KINDS && strcmp(name, kind_names[kind]) != 0)
        kind++;
    if (kind == LETTER_KINDS || !text_to_unsigned(score_line_next_word(&rest), UINT64_MAX, &number))
        return nonsense;
    *out = letter_make(kind, number, "%s", rest);
    out->body = (struct bytes){end + 1, parcel.size - (size_t)(end + 1 - parcel.data)};
    return out->body.size > MAX_LETTER_BODY ? "it is larger than 1 MiB" : NULL;
}
