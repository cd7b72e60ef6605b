#include "tools/waves/book.h"

#include "base/text.h"

#include <string.h>

enum { TENTHS = 10, TICKS_PER_TENTH = 6 };

const char *const stage_names[STAGE_KINDS] = {"opening", "middle", "climax", "bonus"};

static int32_t read_choice(struct source *source, const char *what, const char *const names[], int32_t count)
{
    const char *word = source_required_word(source, what);
    char choices[SOURCE_LINE_SIZE] = "";
    size_t length = 0;
    for (int32_t i = 0; i < count; i++) {
        if (strcmp(word, names[i]) == 0)
            return i;
        length += (size_t)snprintf(choices + length, sizeof choices - length, " %s", names[i]);
    }
    source_fail(source, "%s cannot be '%s'; the choices are:%s", what, word, choices);
}

/* "2" or "-1.5", in tenths. */
static int32_t parse_tenths(const struct source *source, char *word, const char *what, int32_t low,
                            int32_t high)
{
    char *point = strchr(word, '.');
    int32_t whole = 0, tenth = 0;
    if (point)
        *point = '\0';
    const bool parsed =
        text_to_integer(word, low, high, &whole) &&
        (!point || (strlen(point + 1) == 1 && text_to_integer(point + 1, 0, TENTHS - 1, &tenth)));
    const int32_t tenths = whole * TENTHS + (word[0] == '-' ? -tenth : tenth);
    if (point)
        *point = '.';
    if (!parsed || tenths < low * TENTHS || tenths > high * TENTHS)
        source_fail(source, "%s must be from %d to %d, with at most one decimal, not '%s'", what, low, high,
                    word);
    return tenths;
}

static int32_t read_tenths(struct source *source, const char *what, int32_t low, int32_t high)
{
    return parse_tenths(source, source_required_word(source, what), what, low, high);
}

static void read_name(struct source *source, char names[][NAME_SIZE], int32_t count)
{
    const char *word = source_required_word(source, "the name");
    if (strlen(word) >= NAME_SIZE || word[strspn(word, "abcdefghijklmnopqrstuvwxyz0123456789_")] != '\0')
        source_fail(source, "a name is up to %d small letters, digits and _, not '%s'", NAME_SIZE - 1, word);
    for (int32_t i = 0; i < count; i++)
        if (strcmp(names[i], word) == 0)
            source_fail(source, "the name '%s' is already used", word);
    snprintf(names[count], NAME_SIZE, "%s", word);
}

static void read_path(struct book *book, struct source *source)
{
    static const char *const ends[] = {"passes", "joins"};
    if (book->path_count == MAX_PATHS)
        source_fail(source, "there are more than %d paths", MAX_PATHS);
    read_name(source, book->path_names, book->path_count);
    struct path *path = &book->paths[book->path_count++];
    path->joins = read_choice(source, "the path's end", ends, (int32_t)COUNT_OF(ends)) == 1;
    path->speed = source_integer(source, "the speed", 4, 30);
    book_trace_path(book, source, path);
}

/* The rest of the line, which becomes a string in C. */
static void read_words(const struct source *source, const char *what, char *out, size_t longest)
{
    const char *words = source->rest + strspn(source->rest, " \t");
    if (*words == '\0' || strlen(words) > longest)
        source_fail(source, "a wave needs a %s of 1 to %zu characters", what, longest);
    for (const char *letter = words; *letter != '\0'; letter++)
        if (*letter < ' ' || *letter > '~' || strchr("\"\\?", *letter))
            source_fail(source, "a %s is plain ASCII, without \", \\ or ?", what);
    snprintf(out, longest + 1, "%s", words);
}

static void read_wave(struct book *book, struct source *source)
{
    if (book->wave_count == MAX_WAVES)
        source_fail(source, "there are more than %d waves", MAX_WAVES);
    struct wave_plan *wave = &book->waves[book->wave_count];
    read_name(source, book->wave_names, book->wave_count);
    wave->sector = (enum sector)(source_integer(source, "the sector", 1, SECTOR_COUNT) - 1);
    wave->stage = (enum stage_kind)read_choice(source, "the stage", stage_names, STAGE_KINDS);
    wave->first_squad = book->squad_count;
    read_words(source, "title", book->wave_titles[book->wave_count++], MAX_WAVE_TITLE);
}

static struct squad_plan *add_squad(struct book *book, const struct source *source, int32_t tick)
{
    struct wave_plan *wave = &book->waves[book->wave_count - 1];
    if (wave->squad_count == MAX_SQUADS)
        source_fail(source, "a wave has at most %d squadrons", MAX_SQUADS);
    struct squad_plan *squad = &book->squads[book->squad_count++];
    squad->tick = tick;
    if (wave->squad_count++ > 0 && tick < squad[-1].tick)
        source_fail(source, "the time is earlier than the line before");
    return squad;
}

/* The wave's first lines once more, from the other side. */
static void read_reprise(struct book *book, struct source *source, int32_t tick)
{
    const struct wave_plan *wave = &book->waves[book->wave_count - 1];
    const int32_t count = source_integer(source, "the number of lines", 1, wave->squad_count);
    source_expect_end(source);
    for (int32_t line = 0; line < count; line++) {
        struct squad_plan echo = book->squads[wave->first_squad + line];
        echo.tick += tick;
        echo.mirrored = !echo.mirrored;
        echo.anchor.x = (book->paths[echo.path].joins ? FIXED(FIELD_WIDTH) : 0) - echo.anchor.x;
        *add_squad(book, source, echo.tick) = echo;
        book_check_squad(book, source, &echo, wave->stage);
    }
}

static void read_squad(struct book *book, struct source *source, char *time)
{
    static const char *const formations[FORMATION_COUNT] = {
        "row", "spaced", "vee", "arch", "slant", "column", "block", "flanks", "ring", "file", "rain"};
    static const char *const sides[] = {"left", "right"};
    static const char *const salvos[SALVO_COUNT] = {"none", "drop",    "wall",   "cross",
                                                    "fan",  "bracket", "stream", "sweep"};
    const char *kinds[SEGMENT + 1], *paths[MAX_PATHS];
    for (enum species species = 0; species < SEGMENT; species++)
        kinds[species] = species_name(species);
    for (int32_t i = 0; i < book->path_count; i++)
        paths[i] = book->path_names[i];
    kinds[SEGMENT] = "again";
    const struct wave_plan *wave = &book->waves[book->wave_count - 1];
    const int32_t tick = TICKS_PER_TENTH * parse_tenths(source, time, "the time", 0, 60);
    const int32_t kind = read_choice(source, "the kind", kinds, SEGMENT + 1);
    if (kind == SEGMENT) {
        read_reprise(book, source, tick);
        return;
    }
    struct squad_plan *squad = add_squad(book, source, tick);
    squad->species = (enum species)kind;
    squad->count = source_integer(source, "the count", 1, MAX_SQUAD_SIZE);
    squad->formation = (enum formation)read_choice(source, "the formation", formations, FORMATION_COUNT);
    squad->path = read_choice(source, "the path", paths, book->path_count);
    squad->mirrored = read_choice(source, "the side", sides, (int32_t)COUNT_OF(sides)) == 1;
    squad->anchor.x = FIXED(COLUMN_WIDTH) * read_tenths(source, "the column", -4, 4) / TENTHS;
    squad->anchor.y = FIXED(ROW_HEIGHT) * read_tenths(source, "the row", -1, 5) / TENTHS;
    if (book->paths[squad->path].joins)
        squad->anchor = vec_add(squad->anchor, VEC(FIELD_WIDTH / 2, TOP_ROW_Y));
    if (source->rest[strspn(source->rest, " \t")] != '\0')
        squad->salvo = (enum salvo)read_choice(source, "the salvo", salvos, SALVO_COUNT);
    source_expect_end(source);
    book_check_squad(book, source, squad, wave->stage);
}

static void end_wave(const struct book *book, const struct source *source)
{
    if (book->wave_count > 0 && book->waves[book->wave_count - 1].squad_count == 0)
        source_fail(source, "the wave '%s' has no squadrons", book->wave_names[book->wave_count - 1]);
}

void book_read(struct book *book, struct source *source, const char *file)
{
    bool in_wave = false;
    source_open(source, file);
    while (source_next_line(source)) {
        const bool indented = source->line[0] == ' ' || source->line[0] == '\t';
        char *word = source_word(source);
        if (!word)
            continue;
        if (indented && in_wave) {
            if (strcmp(word, "hint") == 0)
                read_words(source, "hint", book->wave_hints[book->wave_count - 1], MAX_WAVE_HINT);
            else
                read_squad(book, source, word);
            continue;
        }
        end_wave(book, source);
        in_wave = strcmp(word, "wave") == 0;
        if (indented || (!in_wave && strcmp(word, "path") != 0))
            source_fail(source, "expected 'path' or 'wave' at the start of the line, not '%s'", word);
        (in_wave ? read_wave : read_path)(book, source);
    }
    end_wave(book, source);
}
