# Builds build/pnpgen. Nothing here asks pkg-config before a recipe runs, so `make setup` works first.
VERSION := 1.0.0
CFLAGS ?= -O2 -g
SANITIZE ?=
JOBS ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)
BUILD := build$(if $(SANITIZE),/$(SANITIZE))

# libtiff, libwebp and libzip are loaded on demand, so --as-needed links them into the tests alone.
PACKAGES := gio-2.0 pangoft2 pangocairo harfbuzz harfbuzz-subset fontconfig freetype2 cairo cairo-pdf cairo-svg librsvg-2.0 \
	yaml-0.1 lcms2 libjpeg libpng libdeflate zlib md4c md4c-html libqrencode jansson libzip expat uchardet libtiff-4 libwebp libwebpdemux
once = $(eval $(1) := $$(shell $(2)))$($(1))
PACKAGE_CFLAGS = $(call once,PACKAGE_CFLAGS,pkg-config --cflags $(PACKAGES) | sed 's/-I/-isystem /g')
PACKAGE_LIBS = $(call once,PACKAGE_LIBS,pkg-config --libs $(PACKAGES); echo -lhpdf -lhyphen -lm)

WARNINGS := -Wall -Wextra -Wshadow -Wformat=2 -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wundef \
	-Wpointer-arith -Wwrite-strings $(if $(WERROR),-Werror)
SANITIZE_address := -O1 -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all \
	-fno-omit-frame-pointer
SANITIZE_thread := -O1 -fsanitize=thread
# GLib's own allocator hides its blocks from ASan, and its locks from TSan.
ifneq ($(SANITIZE),)
export G_SLICE := always-malloc
endif
LANGUAGE = -std=c11 -D_DEFAULT_SOURCE -pthread -Igen -DPNP_VERSION='"$(VERSION)"' $(PACKAGE_CFLAGS)
TEST_FLAGS = -Itests -DPNP_PROGRAM='"$(BUILD)/pnpgen"'
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) -ffp-contract=off -ffunction-sections $(CPPFLAGS) $(CFLAGS) \
	$(SANITIZE_$(SANITIZE)) -MMD -MP
LINK = $(CC) -pthread $(CFLAGS) $(SANITIZE_$(SANITIZE)) -Wl,--gc-sections -Wl,--as-needed $(LDFLAGS)

GEN_FILES := $(sort $(shell find gen -name '*.[ch]'))
SOURCES := $(filter-out gen/cli/main.c,$(filter %.c,$(GEN_FILES)))
SUPPORT := $(wildcard tests/support/*.c)
TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/test_*.c))
FILES ?= $(GEN_FILES) $(wildcard tests/*.c tests/*/*.[ch])

PYTHON_FILES = $(wildcard scripts/*.py fonts/*.py tests/*/*.py)
GAMES := $(notdir $(wildcard games/*))

.PHONY: all setup test looks kits bench growth fonts patterns tidy lint format clean
.SECONDARY:
all: $(BUILD)/pnpgen

setup:
	scripts/setup.sh $(filter-out setup,$(MAKECMDGOALS))

# With `make -j setup test`, compiling still waits for the packages.
AFTER_SETUP := $(filter setup,$(MAKECMDGOALS))

$(BUILD)/gen/%.o: gen/%.c | $(AFTER_SETUP)
	@mkdir -p $(@D)
	@echo "CC $<"
	@$(COMPILE) -c $< -o $@

$(BUILD)/tests/%.o: tests/%.c | $(AFTER_SETUP)
	@mkdir -p $(@D)
	@echo "CC $<"
	@$(COMPILE) $(TEST_FLAGS) -c $< -o $@

$(BUILD)/libpnpgen.a: $(SOURCES:%.c=$(BUILD)/%.o)
$(BUILD)/libsupport.a: $(SUPPORT:%.c=$(BUILD)/%.o)
$(BUILD)/%.a:
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/pnpgen: $(BUILD)/gen/cli/main.o $(BUILD)/libpnpgen.a
	@echo "LINK $@"
	@$(LINK) $^ $(PACKAGE_LIBS) -o $@

$(TESTS): %: %.o $(BUILD)/libsupport.a $(BUILD)/libpnpgen.a
	@echo "LINK $@"
	@$(LINK) $^ $(PACKAGE_LIBS) -lcmocka -o $@

test: $(BUILD)/pnpgen $(TESTS)
	@scripts/run-tests.sh $(TESTS)

looks: $(BUILD)/pnpgen $(BUILD)/tests/test_looks
	RENEW_LOOKS=1 $(BUILD)/tests/test_looks

kits: $(BUILD)/pnpgen
	$< build $(GAMES) --strict -o output
	$< build $(GAMES) --strict -o output --format svg --quiet
	$< build four-suits --lang de --strict -o output/de/four-suits --quiet
	$< build $(filter-out four-suits,$(GAMES)) --lang ru --strict -o output/ru --quiet

# Debian has no Typst. Where conda-forge cannot give it either, the benchmark runs without.
bench: $(BUILD)/pnpgen
ifneq ($(AFTER_SETUP),)
	-command -v typst || test -x $(BUILD)/typst/bin/typst || micromamba create --yes --quiet \
		--prefix '$(CURDIR)/$(BUILD)/typst' --override-channels --channel conda-forge typst=0.15.1
endif
	tests/bench/bench.py $< $(BUILD)/bench $(ROWS)

growth: $(BUILD)/pnpgen
	tests/bench/growth.py $< $(BUILD)/growth $(ROWS)

fonts: | $(AFTER_SETUP)
	fonts/cut.py

patterns: | $(AFTER_SETUP)
	scripts/make-patterns.py

LIST_FOR_TIDY = $(if $(TIDY_SINCE),scripts/new-code.sh $(TIDY_SINCE) $(FILES),echo $(filter %.c,$(FILES)))
tidy: | $(AFTER_SETUP)
	@files=$$($(LIST_FOR_TIDY)) && echo "clang-tidy: $$(echo $$files | wc -w) files" && \
		printf '%s\n' $$files | xargs -P $(JOBS) -I {} scripts/tidy.sh {} $(LANGUAGE) $(TEST_FLAGS)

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
include make/formulas.mk
include make/fuzz.mk
include make/install.mk
include make/web.mk

-include $(wildcard $(patsubst %.c,$(BUILD)/%.d,$(filter %.c,$(GEN_FILES))) $(BUILD)/tests/*.d $(BUILD)/tests/*/*.d)
