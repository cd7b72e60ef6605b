# Every file in sounds/ is an id: laser.effect is SOUND_LASER.
SOUND_FILES := $(sort $(wildcard sounds/*/*.effect sounds/*/*.tune))
GENERATED_HEADERS += $(GEN)/sound_ids.h

# Depends on the folders, whose times change when a file comes or goes; touched only when the ids do.
$(GEN)/sound_ids.new: $(wildcard sounds/ sounds/*/) | $(GEN)
	$(Q){ printf '#ifndef GEN_SOUND_IDS_H\n#define GEN_SOUND_IDS_H\n\nenum sound_id {\n    SOUND_NONE,\n'; \
	  for name in $(basename $(notdir $(SOUND_FILES))); do echo "    SOUND_$$name,"; done | tr a-z A-Z; \
	  printf '    SOUND_COUNT\n};\n\n#endif\n'; } >$@

$(GEN)/sound_ids.h: $(GEN)/sound_ids.new
	$(Q)cmp -s $< $@ || cp $< $@
