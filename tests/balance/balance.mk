# `make balance` prints a Markdown table. GAMES='reef classic' and ROWS='novice hands' pick from it.
BALANCE := $(OUT)/balance
SEEDS ?= 100
FIRST_SEED ?= 1

.PHONY: balance

$(BALANCE): $(OUT)/obj/tests/balance/main.o $(OUT)/libsupport.a $(LIBRARY)
	$(Q)$(LINK) -o $@ $^ $(TEST_LIBS)

balance: $(BALANCE)
	$(Q)$(BALANCE) $(SEEDS) $(FIRST_SEED) '$(GAMES)' '$(ROWS)'
