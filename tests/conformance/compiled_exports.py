"""Compiles `export --symbols` against real headers."""

from conformance.programs import output
from exports import export


def write_macros(folder, **mappings):
    """Writes macros.h, in which each keyword names a lean X-macro with those options."""
    texts = [
        export("xmacro", f"{options} --symbols --lean --prefix {name}")
        for name, options in mappings.items()
    ]
    (folder / "macros.h").write_text("".join(texts))


def run_cpp(folder, source, *flags, compiler="g++"):
    """The lines that the program prints, split into words."""
    (folder / "main.cpp").write_text(source)
    output(compiler, "-std=c++20", folder / "main.cpp", *flags, "-o", folder / "main")
    return [line.split() for line in output(folder / "main").splitlines()]


def assert_numbers(folder, view, header, *flags, form=""):
    """Each symbol of the system is in the header, is a label once, and has the table's number."""
    spelling = f"--from-spelling {form}" if form else ""
    options = f"--from {view} {spelling} --to {view} --spelling code --symbols --prefix NUMBERS"
    (folder / "macros.h").write_text(export("xmacro", options))
    source = f"""
        #include <{header}>
        #include "macros.h"
        #define CASE(symbol, unused) case static_cast<int>(symbol):
        #define NUMBER(symbol, code) static_assert(static_cast<int>(symbol) == code);
        #define COUNT(...) +1
        NUMBERS(NUMBER)
        static_assert(NUMBERS(COUNT) > 5);
        void use(int code) {{ switch (code) {{ NUMBERS(CASE) NUMBERS_UNMAPPED(CASE) break; }} }}
    """
    (folder / "main.cpp").write_text(source)
    output("g++", "-std=c++20", "-fsyntax-only", folder / "main.cpp", *flags)
