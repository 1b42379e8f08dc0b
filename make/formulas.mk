# `make test-formulas [SEED=2]` compares random formulas with LibreOffice, which no other goal needs.
CALCULATE := $(BUILD)/tests/spreadsheet/calculate

.PHONY: test-formulas
test-formulas: $(CALCULATE)
	PYTHONDONTWRITEBYTECODE=1 tests/spreadsheet/compare.py $< $(SEED)

$(CALCULATE): %: %.o $(BUILD)/libpnpgen.a
	@echo "LINK $@"
	@$(LINK) $^ $(PACKAGE_LIBS) -o $@
