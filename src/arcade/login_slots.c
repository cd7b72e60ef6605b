#include "arcade/login_slots.h"

#include "base/clock.h"
#include "base/text.h"
#include "store/draft.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* The file's first bytes count all players. Each visitor's bytes follow, within a 32-bit offset. */
enum { VISITOR_RANGES = 1 << 28 };
enum { TIME_TO_LEAVE = 5000000, LOOK_AGAIN_MS = 10 };

/* Never closed, since that would release every lock. */
static int descriptor = -1;
static int32_t own_slot = -1;
static struct login own;

bool login_slots_open(const struct paths *arcade_paths, struct problems *problems)
{
    if (arcade_paths->login_slots[0] == '\0' || !draft_make_folders(arcade_paths->login_slots, problems))
        return false;
    descriptor = open(arcade_paths->login_slots, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor < 0)
        problems_add(problems, arcade_paths->login_slots, 0,
                     "cannot be opened, so players are not counted: %s", strerror(errno));
    return descriptor >= 0;
}

static struct flock bytes_from(off_t first, off_t count)
{
    return (struct flock){.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = first, .l_len = count};
}

/* Where the system has no locks, every slot is free. */
static bool take(off_t first, off_t count)
{
    struct flock lock = bytes_from(first, count);
    return fcntl(descriptor, F_SETLK, &lock) == 0 || (errno != EACCES && errno != EAGAIN);
}

/* Returns which, or -1. */
static int32_t take_one_of(off_t first, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        if (take(first + i, 1))
            return i;
    return -1;
}

/* Whether another process holds any of them. `process` is 0 or less if the system cannot say which. */
static bool is_held(off_t first, off_t count, pid_t *process)
{
    struct flock lock = bytes_from(first, count);
    const bool held = fcntl(descriptor, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
    *process = held ? lock.l_pid : 0;
    return held;
}

static off_t first_byte_of(uint64_t visitor)
{
    return MAX_PLAYER_LIMIT + (off_t)(visitor % VISITOR_RANGES) * LOGINS_PER_KEY;
}

/* A record that cannot be written only leaves `--admin who` with less to say. */
static void write_record(const struct login *login)
{
    if (own_slot >= 0)
        (void)!pwrite(descriptor, login, sizeof *login, own_slot * (off_t)sizeof *login);
}

bool login_slots_take(int32_t player_limit, const char *how)
{
    own_slot = take_one_of(0, player_limit);
    own = (struct login){.process = getpid(), .since = time(NULL)};
    snprintf(own.how, sizeof own.how, "%s", how);
    write_record(&own);
    return own_slot >= 0;
}

bool login_slots_take_for(uint64_t visitor)
{
    if (take_one_of(first_byte_of(visitor), LOGINS_PER_KEY) < 0)
        return false;
    own.visitor = visitor;
    write_record(&own);
    return true;
}

void login_slots_post(const char *doing, const char *game, const struct name *guest)
{
    struct login login = {.process = own.process, .since = own.since, .visitor = own.visitor};
    memcpy(login.how, own.how, sizeof login.how);
    snprintf(login.doing, sizeof login.doing, "%s", doing);
    snprintf(login.game, sizeof login.game, "%s", game);
    snprintf(login.guest.text, sizeof login.guest.text, "%s", own.visitor == 0 ? guest->text : "");
    if (memcmp(&login, &own, sizeof own) != 0)
        write_record(&login);
    own = login;
}

void login_slots_leave(void)
{
    write_record(&(struct login){.process = 0});
}

bool login_slots_is_logged_in(uint64_t visitor)
{
    return is_held(first_byte_of(visitor), LOGINS_PER_KEY, &(pid_t){0});
}

static struct login read_record(int32_t slot, pid_t process)
{
    struct login kept, login = {.process = process};
    if (pread(descriptor, &kept, sizeof kept, slot * (off_t)sizeof kept) != sizeof kept ||
        kept.process != process)
        return login;
    kept.guest.text[NAME_SIZE - 1] = kept.how[sizeof kept.how - 1] = '\0';
    kept.doing[sizeof kept.doing - 1] = kept.game[sizeof kept.game - 1] = '\0';
    login = (struct login){process, kept.since, kept.visitor, name_from_text(kept.guest.text), "", "", ""};
    text_copy_printable(login.how, sizeof login.how, kept.how);
    text_copy_printable(login.doing, sizeof login.doing, kept.doing);
    text_copy_printable(login.game, sizeof login.game, kept.game);
    return login;
}

static bool step_to_held(int32_t *slot, pid_t *process)
{
    for (; *slot < MAX_PLAYER_LIMIT; ++*slot) {
        if (is_held(*slot, 1, process))
            return true;
        if (!is_held(*slot, MAX_PLAYER_LIMIT - *slot, process))
            break;
    }
    return false;
}

bool login_slots_next(int32_t *slot, struct login *out)
{
    pid_t process = 0;
    if (!step_to_held(slot, &process))
        return false;
    *out = read_record((*slot)++, process);
    return true;
}

int32_t login_slots_count(void)
{
    int32_t count = own_slot >= 0;
    for (int32_t slot = 0; step_to_held(&slot, &(pid_t){0}); slot++)
        count++;
    return count;
}

int32_t login_slots_dismiss(uint64_t visitor)
{
    const off_t first = first_byte_of(visitor);
    const int64_t start = clock_now();
    pid_t told[LOGINS_PER_KEY] = {0};
    int32_t ended = 0;
    for (int32_t held = 1; held > 0 && clock_now() - start < 2 * (int64_t)TIME_TO_LEAVE;) {
        held = 0;
        for (int32_t i = 0; i < LOGINS_PER_KEY; i++) {
            pid_t process = 0;
            held += !take(first + i, 1);
            if (!is_held(first + i, 1, &process) || process <= 0)
                continue;
            if (told[i] != process) {
                told[i] = process;
                ended++;
                kill(process, SIGNAL_DISMISSED);
                kill(process, SIGCONT);
            } else if (clock_now() - start > TIME_TO_LEAVE) {
                kill(process, SIGKILL);
            }
        }
        poll(NULL, 0, held > 0 ? LOOK_AGAIN_MS : 0);
    }
    return take(first, LOGINS_PER_KEY) ? ended : -1;
}
