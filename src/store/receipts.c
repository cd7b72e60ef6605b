#include "store/receipts.h"

#include "base/text.h"
#include "store/score_line.h"
#include "store/versioned.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const struct format format = {"receipts", 1};

static void take_receipt(struct versioned_reader *reader, void *context)
{
    struct receipts *receipts = context;
    struct receipt receipt;
    char *rest = reader->line.value;
    if (strcmp(reader->line.name, "receipt") != 0 ||
        !text_to_unsigned(score_line_next_word(&rest), UINT64_MAX, &receipt.run) ||
        !text_to_unsigned(score_line_next_word(&rest), UINT64_MAX, &receipt.result) ||
        !text_to_unsigned(rest, UINT64_MAX, &receipt.sender))
        versioned_fail(reader, "expected receipt, and three numbers");
    else if (receipts->count == MAX_RECEIPTS)
        versioned_fail(reader, "it has more than %d receipts", MAX_RECEIPTS);
    else
        receipts->list[receipts->count++] = receipt;
}

bool receipts_parse(struct receipts *receipts, struct bytes bytes, const char *path,
                    struct problems *problems)
{
    receipts->count = 0;
    return versioned_read_pairs(bytes, format, path, take_receipt, receipts, problems);
}

void receipts_format(const struct receipts *receipts, FILE *out)
{
    versioned_print_start(format, out);
    fprintf(out, "\n[%s]\n", format.name);
    for (const struct receipt *one = receipts->list; one < receipts->list + receipts->count; one++)
        fprintf(out, "receipt = %" PRIu64 " %" PRIu64 " %" PRIu64 "\n", one->run, one->result, one->sender);
    fputs(VERSIONED_END, out);
}

/* The list as read under the lock; or NULL, with a problem. Call finish regardless. */
static struct receipts *begin(struct update *update, const char *path, struct problems *problems)
{
    if (!update_begin(update, path, problems))
        return NULL;
    struct receipts *receipts = malloc(sizeof *receipts);
    if (receipts ? receipts_parse(receipts, update->old, path, problems)
                 : update_fail(update, strerror(ENOMEM)))
        return receipts;
    free(receipts);
    return NULL;
}

static bool finish(struct update *update, struct receipts *receipts, bool changed)
{
    const enum update_outcome outcome = !receipts ? UPDATE_FAILED
                                        : changed ? UPDATE_REPLACE
                                                  : UPDATE_NEEDLESS;
    if (outcome == UPDATE_REPLACE)
        receipts_format(receipts, update->out);
    free(receipts);
    return update_end(update, outcome);
}

/* A sender's own run may come again with another result, when it has gone on from a save point. */
static enum receipt_status status_of(const struct receipts *receipts, struct receipt receipt)
{
    for (const struct receipt *old = receipts->list; old < receipts->list + receipts->count; old++) {
        if (old->sender != receipt.sender && (old->run == receipt.run || old->result == receipt.result))
            return RECEIPT_ANOTHERS;
        if (old->result == receipt.result)
            return old->run == receipt.run ? RECEIPT_SAME : RECEIPT_RENUMBERED;
    }
    return RECEIPT_NEW;
}

enum receipt_status receipts_add(const char *path, struct receipt receipt, struct problems *problems)
{
    struct update update;
    struct receipts *receipts = begin(&update, path, problems);
    const enum receipt_status status = receipts ? status_of(receipts, receipt) : RECEIPT_NOT_WRITTEN;
    if (status == RECEIPT_NEW) {
        if (receipts->count == MAX_RECEIPTS)
            memmove(receipts->list, receipts->list + 1, --receipts->count * sizeof receipt);
        receipts->list[receipts->count++] = receipt;
    }
    return finish(&update, receipts, status == RECEIPT_NEW) ? status : RECEIPT_NOT_WRITTEN;
}

bool receipts_forget(const char *path, uint64_t sender, struct problems *problems)
{
    struct update update;
    struct receipts *receipts = begin(&update, path, problems);
    const size_t count = receipts ? receipts->count : 0;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (receipts->list[i].sender != sender)
            receipts->list[kept++] = receipts->list[i];
    if (receipts)
        receipts->count = kept;
    return finish(&update, receipts, kept < count);
}
