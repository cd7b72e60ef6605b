#include "util/json.h"

#include "base/text.h"

void json_print_string(const char *text, FILE *out)
{
    fputc('"', out);
    for (uint32_t character; (character = utf8_next(&text)) != 0;) {
        char bytes[UTF8_MAX];
        if (character == '"' || character == '\\')
            fprintf(out, "\\%c", (char)character);
        else if (character_is_printable(character))
            fwrite(bytes, 1, utf8_encode(character, bytes), out);
        else
            fprintf(out, "\\u%04x", (unsigned)character);
    }
    fputc('"', out);
}
