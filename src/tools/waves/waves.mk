# The wave compiler checks overdrive's flight paths and waves, and turns them into tables.
# Each version of the rules has a folder of them, art/overdrive/waves_N, which becomes gen/waves_N.h.
WAVE_BOOKS := $(notdir $(wildcard art/overdrive/waves_*))
GENERATED_HEADERS += $(WAVE_BOOKS:%=$(GEN)/%.h)

$(TOOLS)/compile-waves: $(wildcard src/tools/waves/*.[ch] src/tools/*.[ch]) src/modes/overdrive/content/wave.h \
    src/modes/overdrive/rules/formations.c src/base/text.c src/base/numbers.c src/base/geometry.c
	$(BUILD_TOOL)

$(foreach book,$(WAVE_BOOKS),$(eval \
    $(GEN)/$(book).h: art/overdrive/$(book)/paths.wave $(sort $(wildcard art/overdrive/$(book)/sector*.wave))))

$(WAVE_BOOKS:%=$(GEN)/%.h): $(TOOLS)/compile-waves | $(GEN)
	$(SAY) WAVES $@
	$(Q)$< $@ $(filter %.wave,$^)
