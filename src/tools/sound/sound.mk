# Each sound is rendered by a rule of its own, then all are embedded in the order of their ids.
RENDERED_SOUNDS := $(patsubst %.effect,$(GEN)/%.wav,$(SOUND_FILES:%.tune=$(GEN)/%.ogg))
GENERATED_SOURCES += $(GEN)/sound_data.c

.PHONY: sounds
sounds: $(RENDERED_SOUNDS)

$(TOOLS)/render-sound: TOOL_LIBS = $(call ask_pkg_config,--libs sndfile) -lm
$(TOOLS)/render-sound: $(filter-out %/embed.c,$(wildcard src/tools/sound/*.[ch])) src/tools/source.c \
    src/tools/source.h src/audio/embedded.h src/base/random.c src/base/text.c
	$(BUILD_TOOL)

$(TOOLS)/embed-sounds: src/tools/sound/embed.c src/tools/source.c src/tools/source.h src/base/text.c
	$(BUILD_TOOL)

$(GEN)/sounds/%.wav: sounds/%.effect $(TOOLS)/render-sound
	$(SAY) SOUND $<
	@mkdir -p $(@D)
	$(Q)$(TOOLS)/render-sound $@ $<

$(GEN)/sounds/%.ogg: sounds/%.tune sounds/instruments.txt $(TOOLS)/render-sound
	$(SAY) TUNE $<
	@mkdir -p $(@D)
	$(Q)$(TOOLS)/render-sound $@ sounds/instruments.txt $<

$(GEN)/sound_data.c: $(TOOLS)/embed-sounds $(GEN)/sound_ids.h $(RENDERED_SOUNDS)
	$(Q)$< $@ $(RENDERED_SOUNDS)
