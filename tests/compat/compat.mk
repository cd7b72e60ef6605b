# `make compat` builds the first release from git's history. It checks that the fixtures here tell the truth about
# it, has it write fresh files in a terminal, and opens those with this version. `make test` needs only the fixtures.
RELEASE := 0.1.0
RELEASE_COMMIT := 44596bc
RELEASE_TREE := build/compat/$(RELEASE)
RELEASE_PROGRAM := $(RELEASE_TREE)/build/megamania
RELEASE_FILES := build/compat/files
WRITE_FILES := $(OUT)/write-files

.PHONY: compat against-release

compat:
	$(Q)if [ -e .git ] && git cat-file -e '$(RELEASE_COMMIT)^{commit}' 2>/dev/null; then $(MAKE) against-release; \
	else echo 'make compat: skipped, as release $(RELEASE) (commit $(RELEASE_COMMIT)) is not in this copy'; fi

$(RELEASE_PROGRAM):
	$(Q)rm -rf $(RELEASE_TREE) && mkdir -p $(RELEASE_TREE)
	$(Q)git archive $(RELEASE_COMMIT) | tar -xf - -C $(RELEASE_TREE)
	$(Q)$(MAKE) -C $(RELEASE_TREE) OUT=build SAY=@: all

$(WRITE_FILES): $(OUT)/obj/tests/compat/write_files.o $(SUPPORT_LIBRARY) $(LIBRARY)
	$(Q)$(LINK) -o $@ $^ $(TEST_LIBS)

against-release: $(RELEASE_PROGRAM) $(PROGRAM) $(WRITE_FILES) $(OUT)/tests/compat/test_files
	$(Q)sh tests/compat/offers.sh $(RELEASE_PROGRAM) $(RELEASE_TREE) | diff tests/compat/$(RELEASE)/offers.txt -
	$(Q)PROGRAM=$(PROGRAM) sh tests/compat/test_offers.sh
	$(Q)rm -rf $(RELEASE_FILES) && mkdir -p $(RELEASE_FILES)
	$(Q)$(WRITE_FILES) $(CURDIR)/$(RELEASE_PROGRAM) $(RELEASE_FILES)
	$(Q)$(OUT)/tests/compat/test_files $(RELEASE_FILES)
