#include "tables/packet.h"

#include "base/text.h"
#include "store/score_line.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_SIZE = PACKET_TEXT_SIZE + 40 };

_Static_assert(LINE_SIZE + MAX_PACKET_BODY <= MAX_PARCEL, "a packet fits in a parcel");

static const char *const kind_names[PACKET_KINDS] = {[PACKET_GET_TABLES] = "get-tables",
                                                     [PACKET_GET_REPLAY] = "get-replay",
                                                     [PACKET_RUN] = "run",
                                                     [PACKET_TABLES] = "tables",
                                                     [PACKET_REPLAY] = "replay",
                                                     [PACKET_ENTERED] = "entered",
                                                     [PACKET_REFUSED] = "refused",
                                                     [PACKET_LATER] = "later"};

struct packet packet_make(enum packet_kind kind, uint64_t number, const char *format, ...)
{
    struct packet packet = {.kind = kind, .number = number};
    char text[2 * PACKET_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    text_copy_printable(packet.text, sizeof packet.text, text);
    return packet;
}

struct parcel packet_encode(const struct packet *packet)
{
    char *data = malloc(LINE_SIZE + packet->body.size);
    if (!data)
        return (struct parcel){NULL, 0};
    const size_t length = (size_t)snprintf(data, LINE_SIZE, "%s %" PRIu64 " %s\n", kind_names[packet->kind],
                                           packet->number, packet->text);
    if (packet->body.size > 0)
        memcpy(data + length, packet->body.data, packet->body.size);
    return (struct parcel){data, length + packet->body.size};
}

const char *packet_decode(struct packet *out, struct parcel parcel)
{
    static const char nonsense[] = "it is not understood";
    char line[LINE_SIZE] = "", *rest = line;
    char *end = parcel.size > 0 ? memchr(parcel.data, '\n', parcel.size) : NULL;
    if (!end || end - parcel.data >= LINE_SIZE)
        return nonsense;
    memcpy(line, parcel.data, (size_t)(end - parcel.data));
    const char *name = score_line_next_word(&rest);
    enum packet_kind kind = 0;
    uint64_t number = 0;
    while (kind < PACKET_KINDS && strcmp(name, kind_names[kind]) != 0)
        kind++;
    if (kind == PACKET_KINDS || !text_to_unsigned(score_line_next_word(&rest), UINT64_MAX, &number))
        return nonsense;
    *out = packet_make(kind, number, "%s", rest);
    out->body = (struct bytes){end + 1, parcel.size - (size_t)(end + 1 - parcel.data)};
    return out->body.size > MAX_PACKET_BODY ? "it is larger than 1 MiB" : NULL;
}
