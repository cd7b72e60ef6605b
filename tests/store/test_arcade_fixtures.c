/* The files that only an arcade has open whole: what is read is written again as it was. */
#include "store/examples.h"
#include "store/moderation.h"
#include "store/receipts.h"
#include "support/check.h"

static char printed[4096];

TEST(every_kind_of_ruling_is_kept)
{
    static struct moderation moderation;
    struct sample sample = sample_read(FIXTURE("moderation-1.ini"));
    assert_true(moderation_parse(&moderation, sample_bytes(&sample), "file", &(struct problems){.count = 0}));
    for (enum ruling_kind kind = 0; kind < RULING_KINDS; kind++)
        assert_int_equal(moderation.list[kind].kind, kind);
    FILE *out = fmemopen(printed, sizeof printed, "w");
    moderation_format(&moderation, out);
    fclose(out);
    assert_string_equal(printed, sample.data);
}

TEST(every_receipt_is_kept)
{
    static struct receipts receipts;
    struct sample sample = sample_read(FIXTURE("receipts-1.ini"));
    assert_true(receipts_parse(&receipts, sample_bytes(&sample), "file", &(struct problems){.count = 0}));
    FILE *out = fmemopen(printed, sizeof printed, "w");
    receipts_format(&receipts, out);
    fclose(out);
    assert_string_equal(printed, sample.data);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_ruling_is_kept),
        cmocka_unit_test(every_receipt_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
