# What differs by the system that the compiler builds for.
TARGET := $(shell $(CC) -dumpmachine 2>/dev/null)

ifneq ($(findstring mingw,$(TARGET))$(findstring windows,$(TARGET)),)
EXE := .exe
OTHER_PLATFORM := gen/platform/posix
SYSTEM_FLAGS := -D_WIN32_WINNT=0x0A00 -D_USE_MATH_DEFINES
# The main thread gets as much stack as on the other systems.
SYSTEM_LINK := -Wl,--gc-sections -Wl,--stack,8388608
SYSTEM_LIBS := -lbcrypt -lws2_32
SYSTEM_OBJECTS := $(BUILD)/manifest.o
WINDRES ?= $(shell command -v $(TARGET)-windres || echo windres)

# 24 is a manifest's type of resource.
$(BUILD)/manifest.o: gen/platform/windows/program.manifest
	@mkdir -p $(@D)
	echo '1 24 "$<"' | $(WINDRES) --output-format coff --output $@

else ifneq ($(findstring apple,$(TARGET)),)
# On Apple's processors, neither the compiler nor the loader looks into Homebrew's folders unasked.
BREW := $(shell brew --prefix 2>/dev/null)
OTHER_PLATFORM := gen/platform/windows
SYSTEM_FLAGS := $(BREW:%=-isystem %/include)
SYSTEM_LINK := -Wl,-dead_strip -Wl,-dead_strip_dylibs $(BREW:%=-L%/lib) $(BREW:%=-Wl,-rpath,%/lib)

else
OTHER_PLATFORM := gen/platform/windows
# glibc 2.17 does not know _DEFAULT_SOURCE.
SYSTEM_FLAGS := -D_GNU_SOURCE
SYSTEM_LINK := -Wl,--gc-sections -Wl,--as-needed
SYSTEM_LIBS := -lm -ldl
endif
