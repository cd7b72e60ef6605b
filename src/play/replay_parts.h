/* What the reader and the writer of replays share. */
#ifndef PLAY_REPLAY_PARTS_H
#define PLAY_REPLAY_PARTS_H

#include "play/replay.h"
#include "play/script.h"

#define REPLAY_SIGNATURE "megamania replay "

/*
 * A seal is a checksum of every line so far, so it shows even a change that has no effect on play. Anyone can
 * compute one: only playing shows that a run is legal. Blanks at either end of a line do not count.
 */
uint64_t seal_add(uint64_t seal, const char *line);
/* As it is written. */
uint32_t seal_value(uint64_t seal);

/*
 * The header's lines that give the run's result. Only the last seal covers them, so that a false one is found
 * by playing, and the error can give the true value.
 */
enum claim { CLAIM_STATUS, CLAIM_SCORE, CLAIM_TICKS, CLAIM_REACHED, CLAIM_AIDED, CLAIM_COUNT };

struct claim_text {
    char text[24];
};

extern const char *const claim_names[CLAIM_COUNT];

struct claim_text claim_of(const struct play *play, enum claim claim);

/* The header's lines about the run info, in the order that they are written. */
enum header_key {
    HEADER_MODE,
    HEADER_RULES,
    HEADER_DIFFICULTY,
    HEADER_PLAYERS,
    HEADER_LEVEL,
    HEADER_SEED,
    /* The rest may be left out. */
    HEADER_SHIP,
    HEADER_SECOND_SHIP,
    HEADER_HEAT,
    HEADER_DAILY,
    HEADER_PRACTICE,
    HEADER_FROM,
    HEADER_SPEED,
    HEADER_RACED,
    HEADER_ATTEMPT,
    HEADER_RUN,
    HEADER_NAME,
    HEADER_SECOND_NAME,
    HEADER_DATE,
    HEADER_COUNT
};

struct header_value {
    char text[NAME_SIZE]; /* empty if the line is left out */
};

extern const char *const header_names[HEADER_COUNT];

struct header_value header_format(const struct run_info *info, enum header_key key);
/* Keys are read in their order, since the mode decides what the others may be. */
bool header_parse(struct run_info *info, enum header_key key, char *value, struct mode_list modes,
                  struct problem *why);

/* A replay that has been read, but not yet played. */
struct transcript {
    struct run_info info;
    struct log log;
    struct claim_text claims[CLAIM_COUNT];
    uint32_t claim_lines[CLAIM_COUNT]; /* 0: there is none */
    uint32_t begin_line;               /* 0: the header is not whole */
    uint32_t end_line;
    bool end_matches;
};

/* False, with the cause, at the first fault; the log then has what came before. Always free the log. */
bool transcript_parse(struct transcript *out, const char *text, size_t size, struct mode_list modes,
                      struct problem *why);

/* The same in steps, which take a bounded time. The text must outlive them. */
struct replay_parser {
    struct transcript *out;
    struct mode_list modes;
    size_t size;
    const char *next, *end;
    uint32_t number; /* of the line */
    char line[MAX_LINE_BYTES + 1];
    uint64_t seal, claims_seal;
    uint32_t sealed_line; /* the last that had a good seal */
    struct problem cause;
};

enum parsing { PARSING_UNFINISHED, PARSING_DONE, PARSING_FAILED };

void transcript_begin(struct replay_parser *parser, struct transcript *out, const char *text, size_t size,
                      struct mode_list modes);
/* Reads on until the log has grown by so many ticks. */
enum parsing transcript_parse_some(struct replay_parser *parser, uint32_t ticks, struct problem *why);

/* Follows the rest of the log, and holds the result against the header's. False comes with the cause. */
bool transcript_check(struct play *play, const struct transcript *transcript, struct problem *why);

/* The file, or enough of it to show that it is too large. Free it. NULL sets errno. */
char *replay_file_read(const char *path, size_t *size);

#endif
