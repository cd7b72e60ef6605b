# `make replays` adds each game's newest rules to the corpus, and never overwrites. MODE=id picks one game.
RECORD_REPLAYS := $(OUT)/record-replays

.PHONY: replays

$(RECORD_REPLAYS): $(OUT)/obj/tests/replays/record.o $(SUPPORT_LIBRARY) $(LIBRARY)
	$(Q)$(LINK) -o $@ $^ $(TEST_LIBS)

replays: $(RECORD_REPLAYS)
	$(Q)$(RECORD_REPLAYS) tests/replays $(MODE)

test-programs: $(if $(filter tests/compilers/%,$(TESTS)),$(RECORD_REPLAYS))
