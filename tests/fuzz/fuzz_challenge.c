/* Any text is refused with a cause that is safe to print, or gives a run that starts and has a code. */
#include "base/text.h"
#include "modes/registry.h"
#include "play/challenge.h"

#include <stdlib.h>
#include <string.h>

enum { RADIX = 32, CHECK_DIGITS = 4, CHECK_PRIME = 1048573 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool promise)
{
    if (!promise)
        abort();
}

static void try_text(const char *text)
{
    static struct play play;
    struct challenge challenge;
    struct challenge again;
    struct problem why = {""};
    const bool read = challenge_parse(&challenge, text, all_modes, &why);
    require(read == (why.text[0] == '\0'));
    for (const char *at = why.text; *at != '\0';)
        require(character_is_printable(utf8_next(&at)));
    if (!read)
        return;
    require(challenge_parse(&again, challenge_format(&challenge).text, all_modes, &why));
    require(again.mode == challenge.mode && again.setup.seed == challenge.setup.seed &&
            again.score == challenge.score);
    play_start(&play, &(struct run_info){.mode = challenge.mode, .setup = challenge.setup},
               (struct terms){.logged = false});
    for (struct events events; play.progress.at < SECONDS(1) && play_advance(&play, &events);)
        continue;
}

/* No fuzzer guesses the check digits, so the bytes are also made into a code that has true ones. */
static struct challenge_code with_true_check(const uint8_t *data, size_t size)
{
    static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    struct challenge_code code = {""};
    uint32_t remainder = 1;
    size_t length = 0;
    for (; length < size && length + CHECK_DIGITS < MAX_CODE_LENGTH; length++) {
        const char *place = memchr(alphabet, data[length], RADIX);
        const uint32_t digit = place ? (uint32_t)(place - alphabet) : data[length] % RADIX;
        code.text[length] = alphabet[digit];
        remainder = (remainder * RADIX + digit) % CHECK_PRIME;
    }
    for (size_t i = CHECK_DIGITS; i-- > 0; remainder /= RADIX)
        code.text[length + i] = alphabet[remainder % RADIX];
    return code;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = strndup((const char *)data, size);
    require(text != NULL);
    try_text(text);
    free(text);
    try_text(with_true_check(data, size).text);
    return 0;
}
