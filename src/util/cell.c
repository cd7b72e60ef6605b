#include "util/cell.h"

#include "base/text.h"

#include <string.h>

const char *cell_guard(const char *text)
{
    text += strspn(text, " ");
    const uint32_t first = utf8_next(&text);
    for (const char *live = "=+-@\"'＝＋－＠"; *live != '\0';)
        if (utf8_next(&live) == first)
            return "'";
    return "";
}
