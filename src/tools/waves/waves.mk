# The wave compiler checks overdrive's flight paths and waves, and turns them into tables. Paths come first.
WAVE_FILES := art/overdrive/paths.wave $(sort $(wildcard art/overdrive/sector*.wave))
GENERATED_HEADERS += $(GEN)/waves.h

$(TOOLS)/compile-waves: $(wildcard src/tools/waves/*.[ch] src/tools/*.[ch]) src/modes/overdrive/wave.h \
    src/modes/overdrive/formations.c src/base/text.c src/base/numbers.c src/base/geometry.c
	$(BUILD_TOOL)

$(GEN)/waves.h: $(TOOLS)/compile-waves $(WAVE_FILES) | $(GEN)
	$(SAY) WAVES $@
	$(Q)$< $@ $(WAVE_FILES)
