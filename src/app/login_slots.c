#include "app/login_slots.h"

#include "store/draft.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>

/* The file's first bytes count all players. Each visitor's bytes follow, within a 32-bit offset. */
enum { VISITOR_RANGES = 1 << 28 };

/* Never closed, since that would release every lock. */
static int descriptor = -1;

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

static bool take_one_of(off_t first, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        struct flock lock = bytes_from(first + i, 1);
        if (fcntl(descriptor, F_SETLK, &lock) == 0 || (errno != EACCES && errno != EAGAIN))
            return true;
    }
    return false;
}

static off_t first_byte_of(uint64_t visitor)
{
    return MAX_PLAYER_LIMIT + (off_t)(visitor % VISITOR_RANGES) * LOGINS_PER_KEY;
}

bool login_slots_take(int32_t player_limit)
{
    return take_one_of(0, player_limit);
}

bool login_slots_take_for(uint64_t visitor)
{
    return take_one_of(first_byte_of(visitor), LOGINS_PER_KEY);
}

bool login_slots_is_logged_in(uint64_t visitor)
{
    struct flock lock = bytes_from(first_byte_of(visitor), LOGINS_PER_KEY);
    return fcntl(descriptor, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}
