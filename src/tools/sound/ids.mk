# Every file in sounds/ is an id: laser.effect is SOUND_LASER.
SOUND_FILES := $(sort $(wildcard sounds/*/*.effect sounds/*/*.tune))
GENERATED_HEADERS += $(GEN)/sound_ids.h

# Depends on the folders, whose times change when a file comes or goes; touched only when the ids do.
$(GEN)/sound_ids.new: $(wildcard sounds/ sounds/*/) | $(GEN)
	$(Q)printf '%s\n' $(SOUND_FILES) | awk -F '[/.]' ' \
	  NF != 4 || $$3 !~ /^[a-z0-9_]+$$/ { print $$0 ":1: a name has only a-z, 0-9 and _"; bad = 1 } \
	  $$3 in seen { print $$0 ":1: the name is taken by " seen[$$3]; bad = 1 } \
	  { seen[$$3] = $$0 } END { exit bad }' >&2
	$(Q){ printf '#ifndef GEN_SOUND_IDS_H\n#define GEN_SOUND_IDS_H\n\nenum sound_id {\n    SOUND_NONE,\n'; \
	  for name in $(basename $(notdir $(SOUND_FILES))); do echo "    SOUND_$$name,"; done | tr a-z A-Z; \
	  printf '    SOUND_COUNT\n};\n\n#endif\n'; } >$@

$(GEN)/sound_ids.h: $(GEN)/sound_ids.new
	$(Q)cmp -s $< $@ || cp $< $@
