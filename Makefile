# Builds build/pnpgen. Nothing here asks pkg-config before a recipe runs, so `make setup` works first.
VERSION := 1.1.0
CFLAGS ?= -O2 -g
SANITIZE ?=
JOBS ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)
BUILD := build$(if $(SANITIZE),/$(SANITIZE))

.DEFAULT_GOAL := all
include make/system.mk
PROGRAM := $(BUILD)/pnpgen$(EXE)

PKG_CONFIG ?= pkg-config
LIBRARIES := $(shell sed '/^[^a-z]/d; s/[ >].*//; s/.*://' make/libraries.txt)
PACKAGES := $(filter-out -l%,$(LIBRARIES))
once = $(eval $(1) := $$(shell $(2)))$($(1))
PACKAGE_FLAGS = $(call once,PACKAGE_FLAGS,$(PKG_CONFIG) --cflags $(PACKAGES))
PACKAGE_CFLAGS = $(patsubst -I%,-isystem %,$(PACKAGE_FLAGS))
PACKAGE_LIBS = $(call once,PACKAGE_LIBS,$(PKG_CONFIG) --libs $(PACKAGES); echo $(filter -l%,$(LIBRARIES)))

WARNINGS := -Wall -Wextra -Wshadow -Wformat=2 -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wundef \
	-Wpointer-arith -Wwrite-strings $(if $(WERROR),-Werror)
SANITIZE_address := -O1 -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all \
	-fno-omit-frame-pointer
SANITIZE_thread := -O1 -fsanitize=thread
# GLib's own allocator hides its blocks from ASan, and its locks from TSan.
ifneq ($(SANITIZE),)
export G_SLICE := always-malloc
endif
LANGUAGE = -std=c11 $(SYSTEM_FLAGS) -pthread -Igen -DPNP_VERSION='"$(VERSION)"' $(PACKAGE_CFLAGS)
TEST_FLAGS = -Itests -DPNP_PROGRAM='"$(PROGRAM)"'
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) -ffp-contract=off -ffunction-sections $(CPPFLAGS) $(CFLAGS) \
	$(SANITIZE_$(SANITIZE)) -MMD -MP
LINK = $(CC) -pthread $(CFLAGS) $(SANITIZE_$(SANITIZE)) $(SYSTEM_LINK) $(LDFLAGS)

GEN_FILES := $(sort $(shell find gen -name '*.[ch]'))
SOURCES := $(filter-out gen/cli/main.c $(OTHER_PLATFORM)/%,$(filter %.c,$(GEN_FILES)))
SUPPORT := $(wildcard tests/support/*.c)
TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/test_*.c))
FILES ?= $(GEN_FILES) $(wildcard tests/*.c tests/*/*.[ch] packaging/*.c)

PYTHON_FILES = $(wildcard scripts/*.py packaging/*.py fonts/*.py tests/*/*.py)
GAMES := $(notdir $(wildcard games/*))

.PHONY: all setup libraries test looks kits bench growth fonts patterns tidy lint format clean
.SECONDARY:
all: $(PROGRAM)

setup:
	scripts/setup.sh $(filter-out setup,$(MAKECMDGOALS))

# With `make -j setup test`, compiling still waits for the packages.
AFTER_SETUP := $(filter setup,$(MAKECMDGOALS))

# Whoever gives the libraries' flags by hand has found them.
libraries: | $(AFTER_SETUP)
ifeq ($(origin PACKAGE_CFLAGS),file)
	@PKG_CONFIG='$(PKG_CONFIG)' scripts/find-libraries.sh $(CC) $(SYSTEM_FLAGS) $(CPPFLAGS)
endif

$(BUILD)/gen/%.o: gen/%.c | libraries
	@mkdir -p $(@D)
	@echo "CC $<"
	@$(COMPILE) -c $< -o $@

$(BUILD)/tests/%.o: tests/%.c | libraries
	@mkdir -p $(@D)
	@echo "CC $<"
	@$(COMPILE) $(TEST_FLAGS) -c $< -o $@

$(BUILD)/libpnpgen.a: $(SOURCES:%.c=$(BUILD)/%.o)
$(BUILD)/libsupport.a: $(SUPPORT:%.c=$(BUILD)/%.o)
$(BUILD)/%.a:
	@rm -f $@
	@$(AR) qcs $@ $^

$(PROGRAM): $(BUILD)/gen/cli/main.o $(SYSTEM_OBJECTS) $(BUILD)/libpnpgen.a
	@echo "LINK $@"
	@$(LINK) $^ $(PACKAGE_LIBS) $(SYSTEM_LIBS) -o $@

$(TESTS): %: %.o $(BUILD)/libsupport.a $(BUILD)/libpnpgen.a
	@echo "LINK $@"
	@$(LINK) $^ $(PACKAGE_LIBS) $(SYSTEM_LIBS) -lcmocka -o $@

test: $(PROGRAM) $(TESTS)
	@scripts/run-tests.sh $(TESTS)

looks: $(PROGRAM) $(BUILD)/tests/test_looks
	RENEW_LOOKS=1 $(BUILD)/tests/test_looks

kits: $(PROGRAM)
	$< build $(GAMES) --strict -o output
	$< build $(GAMES) --strict -o output --format svg --quiet
	$< build four-suits --lang de --strict -o output/de/four-suits --quiet
	$< build $(filter-out four-suits,$(GAMES)) --lang ru --strict -o output/ru --quiet

# Debian has no Typst. Where conda-forge cannot give it either, the benchmark runs without.
bench: $(PROGRAM)
ifneq ($(AFTER_SETUP),)
	-command -v typst || test -x $(BUILD)/typst/bin/typst || micromamba create --yes --quiet \
		--prefix '$(CURDIR)/$(BUILD)/typst' --override-channels --channel conda-forge typst=0.15.1
endif
	tests/bench/bench.py $< $(BUILD)/bench $(ROWS)

growth: $(PROGRAM)
	tests/bench/growth.py $< $(BUILD)/growth $(ROWS)

fonts: | $(AFTER_SETUP)
	fonts/cut.py

patterns: | $(AFTER_SETUP)
	scripts/make-patterns.py

# Each system's files need its headers: `make test-windows` reads those for Windows.
TIDY_FILES = $(filter-out $(OTHER_PLATFORM)/% $(OTHER_PLATFORM:gen/platform/%=tests/%)/%,$(FILES))
LIST_FOR_TIDY = $(if $(TIDY_SINCE),scripts/new-code.sh $(TIDY_SINCE) $(TIDY_FILES),echo $(filter %.c,$(TIDY_FILES)))
tidy: | $(AFTER_SETUP)
	@files=$$($(LIST_FOR_TIDY)) && echo "clang-tidy: $$(echo $$files | wc -w) files" && \
		printf '%s\n' $$files | xargs -P $(JOBS) -I {} scripts/tidy.sh {} $(TIDY_FLAGS) $(LANGUAGE) $(TEST_FLAGS)

lint: tidy
	@clang-format --dry-run --Werror $(FILES)
	scripts/check-includes.py
	shellcheck .ci/run $(wildcard scripts/*.sh packaging/*.sh tests/*/*.sh)
	flake8 $(PYTHON_FILES)
	mypy --strict --ignore-missing-imports --allow-subclassing-any $(PYTHON_FILES)

format:
	@clang-format -i $(FILES)

clean:
	rm -rf build

include make/current.mk
include make/bundle.mk
include make/formulas.mk
include make/fuzz.mk
include make/install.mk
include make/web.mk
include make/windows.mk

-include $(wildcard $(patsubst %.c,$(BUILD)/%.d,$(filter %.c,$(GEN_FILES))) $(BUILD)/tests/*.d $(BUILD)/tests/*/*.d)
