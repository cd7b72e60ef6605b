#include "term/terminfo.h"

#include "base/text.h"
#include "term/inquiry.h"

#include <ctype.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include <curses.h>
#include <term.h>

static const char usual_entry[] = "xterm-256color";

static bool locale_is_utf8(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

/* The one that the environment gives for characters, or NULL. */
static const char *locale_name(void)
{
    static const char *const names[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *value = getenv(names[i]);
        if (value && value[0] != '\0')
            return value;
    }
    return NULL;
}

static bool environment_asks_for_utf8(void)
{
    const char *name = locale_name();
    const char *set = name && strchr(name, '.') ? strchr(name, '.') + 1 : name;
    return set && (strncasecmp(set, "UTF-8", 5) == 0 || strncasecmp(set, "utf8", 4) == 0);
}

static bool set_utf8_locale(void)
{
    return setlocale(LC_CTYPE, "C.UTF-8") || setlocale(LC_CTYPE, "en_US.UTF-8");
}

void terminfo_set_locale(void)
{
    if (!setlocale(LC_CTYPE, "") && environment_asks_for_utf8())
        set_utf8_locale();
}

bool terminfo_force_utf8(struct terminfo *terminfo)
{
    terminfo->utf8 = locale_is_utf8() || set_utf8_locale();
    return terminfo->utf8;
}

static const char *capability(const char *name)
{
    const char *value = tigetstr(name);
    return value && (intptr_t)value != -1 ? value : "";
}

static bool load_entry(const char *name)
{
    int error = 0;
    return strlen(name) < TERM_NAME_SIZE && setupterm(name, STDOUT_FILENO, &error) == OK;
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/*
 * Most entries promise fewer colours than their terminals have. But a name such as xterm-16color is the
 * user's choice, and the system's console has no more than it says, even under screen, as in screen.linux.
 */
static bool name_limits_colours(const char *name)
{
    const char *colour = strstr(name, "color");
    const bool counts_them = colour && colour > name && isdigit((unsigned char)colour[-1]);
    return counts_them || strstr(name, "linux") || starts_with(name, "wsvt") || starts_with(name, "pccon");
}

/* Reads and unloads the entry that load_entry has loaded. False if it cannot move the cursor. */
static bool describe_entry(struct terminfo *out, const char *name)
{
    const int colours = tigetnum("colors");
    const int pairs = tigetnum("pairs");
    const bool usable = capability("cup")[0] != '\0';
    snprintf(out->name, sizeof out->name, "%s", name);
    out->erases_in_colour = tigetflag("bce") > 0 && capability("op")[0] != '\0';
    out->ansi = strncmp(capability("cup"), "\033[", 2) == 0;
    out->depth = colours >= 256 && pairs >= PAIRS_FOR_256 ? DEPTH_256
                 : colours >= 16 && pairs >= 256          ? DEPTH_16
                 : colours >= 8 && pairs >= 64            ? DEPTH_8
                                                          : DEPTH_MONO;
    /* With 88 colours, the numbers of the 256 mean other colours. */
    out->limits_colours = out->depth == DEPTH_MONO || colours == 88 || name_limits_colours(name);
    out->has_24_bit = colours > 256 || tigetflag("RGB") > 0 || tigetflag("Tc") > 0;
    /* A direct-colour entry takes its numbers as RGB, not from the palette. */
    if (colours > 256)
        snprintf(out->name, sizeof out->name, "%s", usual_entry);
    del_curterm(cur_term);
    return usable;
}

/*
 * GNU screen answers for itself, but cuts 256 colours down to those of the outer TERM, and enemy fire is then
 * lost against a sunset. Within most terminals that have 256 it sets a longer TERM than "screen", and the
 * rest set COLORTERM.
 */
static bool outer_has_few_colours(const char *name)
{
    struct terminfo longer;
    return strcmp(name, "screen") == 0 && !getenv("COLORTERM") && load_entry("screen.xterm-256color") &&
           describe_entry(&longer, "");
}

/* GNU screen passes COLORTERM on from the terminal outside it, but garbles 24-bit colours. */
static bool environment_promises_24_bit(const char *name)
{
    const char *promise = getenv("COLORTERM");
    return promise && (strcmp(promise, "truecolor") == 0 || strcmp(promise, "24bit") == 0) &&
           (!starts_with(name, "screen") || getenv("TMUX"));
}

bool terminfo_find(struct terminfo *out, char why[PROBLEM_LINE_SIZE])
{
    const char *name = getenv("TERM");
    if (!name || name[0] == '\0' || strcmp(name, "dumb") == 0) {
        snprintf(why, PROBLEM_LINE_SIZE, "TERM is %s; try TERM=%s",
                 name && name[0] != '\0' ? "dumb, which cannot move its cursor" : "not set", usual_entry);
        return false;
    }
    char shown[64];
    text_copy_printable(shown, sizeof shown, name);
    if (!(load_entry(name) && describe_entry(out, name)) &&
        !(load_entry(usual_entry) && describe_entry(out, usual_entry))) {
        snprintf(why, PROBLEM_LINE_SIZE, "there is no terminfo entry for '%s' or %s", shown, usual_entry);
        return false;
    }
    const bool hardware = starts_with(name, "vt") && name[2] >= '0' && name[2] <= '9';
    out->windowed = out->ansi && !hardware && !starts_with(name, "linux");
    out->outer_has_few_colours = outer_has_few_colours(name);
    out->suggests_tmux = getenv("TMUX") || starts_with(name, "tmux") || starts_with(name, "screen");
    out->has_24_bit |= environment_promises_24_bit(name);
    const char *no_color = getenv("NO_COLOR");
    out->no_color = no_color && no_color[0] != '\0';
    out->has_locale = locale_name() != NULL;
    out->utf8 = locale_is_utf8() && !hardware;
    return true;
}

struct terminfo terminfo_with_depth(const struct terminfo *own, enum depth depth)
{
    if (depth >= own->depth || !own->ansi)
        return *own;
    char sibling[TERM_NAME_SIZE + 16];
    snprintf(sibling, sizeof sibling, "%s-256color", own->name);
    /* The usual entry erases in colour, which would leave holes in a terminal that does not. */
    const char *const names[] = {sibling, own->erases_in_colour ? usual_entry : "screen-256color",
                                 usual_entry};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct terminfo other = *own;
        if (load_entry(names[i]) && describe_entry(&other, names[i]))
            return other;
    }
    return *own;
}

/* Leaves out terminfo's delays, "$<5>", and whatever does not fit. */
static void append(char script[TTY_SCRIPT_SIZE], const char *text)
{
    size_t length = strlen(script);
    if (length + strlen(text) >= TTY_SCRIPT_SIZE)
        return;
    for (; *text != '\0'; text++) {
        if (text[0] == '$' && text[1] == '<' && strchr(text, '>'))
            text = strchr(text, '>');
        else
            script[length++] = *text;
    }
    script[length] = '\0';
}

struct tty_scripts terminfo_scripts(const struct terminfo *terminfo, const char *title)
{
    struct tty_scripts scripts = {.asks = terminfo->ansi};
    if (!load_entry(terminfo->name))
        return scripts;
    append(scripts.enter, capability("smcup"));
    append(scripts.enter, capability("civis"));
    /* Frames set a scrolling region. */
    if (terminfo->ansi)
        append(scripts.leave, "\033[r");
    if (terminfo->windowed) {
        /* The title, saved first; focus; and pastes. term/reports.c asks for the mouse and the keyboard. */
        append(scripts.enter, "\033[22;2t\033]2;");
        append(scripts.enter, title);
        append(scripts.enter, "\a\033[?1004h\033[?2004h" INQUIRY_QUESTIONS "\033[c");
        /* The title is blanked for terminals that cannot restore it. */
        append(scripts.leave,
               "\033[?2004l\033[?1004l\033[?1006l\033[?1003l\033[?1002l\033[?1000l\033]2;\a\033[23;2t");
    }
    append(scripts.leave, capability("sgr0"));
    append(scripts.leave, capability("smam"));
    append(scripts.leave, capability("clear"));
    append(scripts.last, capability("cnorm"));
    append(scripts.last, capability("rmcup"));
    del_curterm(cur_term);
    return scripts;
}
