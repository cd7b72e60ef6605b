#include "store/public_key.h"

#include <string.h>

#define LETTERS_AND_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"

static bool take_line(struct public_key *out, const char *line, size_t length)
{
    static const char method[] = "publickey ";
    const size_t start = strlen(method);
    if (length <= start || length - start >= sizeof out->text || memcmp(line, method, start) != 0)
        return false;
    memcpy(out->text, line + start, length - start);
    out->text[length - start] = '\0';
    const size_t type = strspn(out->text, LETTERS_AND_DIGITS "-@.");
    const size_t blob = out->text[type] == ' ' ? strspn(out->text + type + 1, LETTERS_AND_DIGITS "+/=") : 0;
    return type > 0 && blob > 0 && start + type + 1 + blob == length;
}

bool public_key_parse(struct public_key *out, struct bytes methods)
{
    for (size_t start = 0, length; start < methods.size; start += length + 1) {
        const char *line = methods.data + start, *end = memchr(line, '\n', methods.size - start);
        length = end ? (size_t)(end - line) : methods.size - start;
        if (take_line(out, line, length))
            return true;
    }
    out->text[0] = '\0';
    return false;
}
