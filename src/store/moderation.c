#include "store/moderation.h"

#include "base/text.h"
#include "store/likeness.h"
#include "store/score_line.h"
#include "store/versioned.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const struct format format = {"moderation", 1};
static const char *const kind_names[RULING_KINDS] = {[RULING_REMOVED] = "removed",
                                                     [RULING_RENAMED] = "renamed",
                                                     [RULING_RENAMED_EXACTLY] = "renamed_exactly",
                                                     [RULING_BLOCKED] = "blocked",
                                                     [RULING_BANNED] = "banned"};

static bool has_number(enum ruling_kind kind)
{
    return kind == RULING_REMOVED || kind == RULING_BANNED;
}

const struct ruling *moderation_find(const struct moderation *moderation, struct ruling like)
{
    const struct name likeness = moderation->count > 0 ? name_likeness(&like.name) : like.name;
    for (const struct ruling *ruling = moderation->list; ruling < moderation->list + moderation->count;
         ruling++)
        if (ruling->kind == like.kind &&
            (has_number(like.kind)                 ? ruling->number == like.number
             : like.kind == RULING_RENAMED_EXACTLY ? strcmp(ruling->name.text, like.name.text) == 0
                                                   : strcmp(ruling->likeness.text, likeness.text) == 0))
            return ruling;
    return NULL;
}

bool moderation_lift(struct moderation *moderation, struct ruling like)
{
    const struct ruling *found = moderation_find(moderation, like);
    if (!found)
        return false;
    const size_t place = (size_t)(found - moderation->list);
    memmove(&moderation->list[place], found + 1, (--moderation->count - place) * sizeof *found);
    return true;
}

static bool append(struct moderation *moderation, struct ruling ruling)
{
    if (moderation->count == MAX_RULINGS)
        return false;
    ruling.likeness = name_likeness(&ruling.name);
    moderation->list[moderation->count++] = ruling;
    return true;
}

bool moderation_add(struct moderation *moderation, struct ruling ruling)
{
    moderation_lift(moderation, ruling);
    return append(moderation, ruling);
}

static bool parse_ruling(struct ruling *out, char *rest)
{
    if (has_number(out->kind) && !text_to_unsigned(score_line_next_word(&rest), UINT64_MAX, &out->number))
        return false;
    if (out->kind == RULING_REMOVED)
        return text_to_unsigned(rest, UINT64_MAX, &out->result);
    /* The reader has taken off the quotes round a value that is one text. */
    if (out->kind == RULING_BLOCKED)
        out->name = score_line_parse_name(rest);
    else if (!score_line_parse_names(&out->name, ruling_renames(out) ? &out->new_name : NULL, rest))
        return false;
    return out->kind == RULING_BANNED || (name_likeness(&out->name).text[0] != '\0' &&
                                          (out->kind == RULING_BLOCKED || out->new_name.text[0] != '\0'));
}

static void take_ruling(struct versioned_reader *reader, void *context)
{
    struct moderation *moderation = context;
    struct ruling ruling = {.kind = 0};
    while (ruling.kind < RULING_KINDS && strcmp(reader->line.name, kind_names[ruling.kind]) != 0)
        ruling.kind++;
    if (ruling.kind == RULING_KINDS)
        versioned_fail(reader, "expected removed, renamed, renamed_exactly, blocked or banned");
    else if (!parse_ruling(&ruling, reader->line.value))
        versioned_fail(reader, "expected what is %s", kind_names[ruling.kind]);
    else if (!append(moderation, ruling))
        versioned_fail(reader, "it has more than %d rulings", MAX_RULINGS);
}

bool moderation_parse(struct moderation *moderation, struct bytes bytes, const char *path,
                      struct problems *problems)
{
    moderation->count = 0;
    return versioned_read_pairs(bytes, format, path, take_ruling, moderation, problems);
}

static void print_ruling(const struct ruling *ruling, FILE *out)
{
    fprintf(out, "%s = ", kind_names[ruling->kind]);
    if (has_number(ruling->kind))
        fprintf(out, "%" PRIu64 " ", ruling->number);
    if (ruling->kind == RULING_REMOVED)
        fprintf(out, "%" PRIu64 "\n", ruling->result);
    else
        score_line_print_names(&ruling->name, &ruling->new_name, out);
}

void moderation_format(const struct moderation *moderation, FILE *out)
{
    versioned_print_start(format, out);
    fputs("\n[rulings]\n", out);
    for (size_t i = 0; i < moderation->count; i++)
        print_ruling(&moderation->list[i], out);
    fputs(VERSIONED_END, out);
}

bool moderation_load(struct moderation *moderation, const char *path, struct problems *problems)
{
    struct bytes bytes;
    const bool changed =
        file_read(path, &bytes, problems) != FILE_REFUSED && bytes_hash(bytes) != moderation->hash;
    if (changed) {
        moderation->hash = bytes_hash(bytes);
        moderation_parse(moderation, bytes, path, problems);
    }
    free(bytes.data);
    return changed;
}

bool moderation_rename(const struct moderation *moderation, struct name *name)
{
    const struct ruling *ruling =
        moderation_find(moderation, (struct ruling){RULING_RENAMED_EXACTLY, .name = *name});
    ruling = ruling ? ruling : moderation_find(moderation, (struct ruling){RULING_RENAMED, .name = *name});
    if (!ruling || strcmp(name->text, ruling->new_name.text) == 0)
        return false;
    *name = ruling->new_name;
    return true;
}

bool moderation_amend(const struct moderation *moderation, struct score_entry *entry)
{
    moderation_rename(moderation, &entry->name);
    moderation_rename(moderation, &entry->partner);
    return !moderation_find(moderation, (struct ruling){RULING_REMOVED, .number = entry->run});
}

bool moderation_blocks(const struct moderation *moderation, const struct name *name)
{
    const struct name likeness = name_likeness(name);
    for (size_t i = 0; i < moderation->count; i++)
        if (moderation->list[i].kind == RULING_BLOCKED &&
            strstr(likeness.text, moderation->list[i].likeness.text))
            return true;
    return false;
}

bool moderation_refuses(const struct moderation *moderation, const struct name *name)
{
    struct name renamed = *name;
    return moderation_blocks(moderation, name) || moderation_rename(moderation, &renamed);
}
