# `make test-windows` compiles platform/ for Windows with its tests, and runs them under Wine. It needs micromamba.
WINDOWS := build/windows
WINDOWS_TOOLS := x86_64-w64-mingw32
WINDOWS_PACKAGES := libglib=2.88 fontconfig=2.18 libdeflate=1.25
WINDOWS_LIBRARY := $(WINDOWS)/libraries/Library

# The packages' GLib lacks its configuration header, so Debian's headers are used, with one that is adapted.
# The DLLs use the UCRT, and files and errno pass between them and us, so we must use it too.
WINDOWS_MAKE = $(MAKE) --no-print-directory BUILD=$(WINDOWS) SANITIZE= WERROR=1 CFLAGS=-O1 CPPFLAGS= \
	CC=$(WINDOWS_TOOLS)-gcc AR=$(WINDOWS_TOOLS)-ar LDFLAGS=-specs=$(WINDOWS)/ucrt.specs \
	PACKAGE_CFLAGS='-D_UCRT -D__MSVCRT_VERSION__=0xE00 -isystem $(WINDOWS)/include \
		-isystem /usr/include/glib-2.0 -isystem $(WINDOWS_LIBRARY)/include' \
	PACKAGE_LIBS='$(addprefix $(WINDOWS)/tests/windows/,glib-2.0-0.dll fontconfig-1.dll deflate.dll libwinpthread-1.dll)'

# With the part of base/ that puts platform/ to use.
WINDOWS_SOURCES = $(filter gen/platform/% gen/base/%,$(filter-out gen/base/json.c,$(SOURCES)))
WINDOWS_TESTS := $(wildcard tests/windows/*.c)

.PHONY: test-windows
test-windows: $(WINDOWS)/installed
	+@$(WINDOWS_MAKE) $(WINDOWS)/tests/windows/tests.exe
	+@$(WINDOWS_MAKE) tidy TIDY_FLAGS=--target=$(WINDOWS_TOOLS) TIDY_SINCE= \
		FILES='$(wildcard gen/platform/windows/*.c) $(WINDOWS_TESTS)'
	tests/windows/run.sh $(WINDOWS)/tests/windows/tests.exe $(WINDOWS)/wine

$(WINDOWS)/libplatform.a: $(WINDOWS_SOURCES:%.c=$(WINDOWS)/%.o)
$(WINDOWS)/tests/windows/tests.exe: $(WINDOWS_TESTS:%.c=$(WINDOWS)/%.o) $(SYSTEM_OBJECTS) $(WINDOWS)/libplatform.a
	@echo "LINK $@"
	@$(LINK) $^ $(PACKAGE_LIBS) $(SYSTEM_LIBS) -o $@

# Wine brings its own UCRT.
$(WINDOWS)/installed: tests/windows/glibconfig.sed | micromamba $(AFTER_SETUP)
	rm -rf $(WINDOWS)
	CONDA_OVERRIDE_WIN=10 micromamba create --yes --quiet --override-channels --channel conda-forge \
		--platform win-64 --prefix '$(CURDIR)/$(WINDOWS)/libraries' $(WINDOWS_PACKAGES)
	mkdir -p $(WINDOWS)/include $(WINDOWS)/tests/windows
	sed -E -f $< "$$($(PKG_CONFIG) --variable=libdir glib-2.0)/glib-2.0/include/glibconfig.h" \
		>$(WINDOWS)/include/glibconfig.h
	$(WINDOWS_TOOLS)-gcc -dumpspecs | sed 's/-lmsvcrt/-lucrt/g' >$(WINDOWS)/ucrt.specs
	find $(WINDOWS_LIBRARY)/bin -name '*.dll' ! -name 'api-ms-*' ! -name ucrtbase.dll \
		-exec cp {} $(WINDOWS)/tests/windows ';'
	cp /usr/$(WINDOWS_TOOLS)/lib/libwinpthread-1.dll $(WINDOWS)/tests/windows
	@touch $@
