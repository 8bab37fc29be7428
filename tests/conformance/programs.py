"""Has a compiler say what a language's types mean, by building a program that decodes them."""

import subprocess

from conformance.encoding import TYPES


def output(*command, data=None):
    result = subprocess.run(list(map(str, command)), input=data, capture_output=True, check=False)
    assert result.returncode == 0, result.stderr.decode()
    return result.stdout.decode()


def _number(word):
    return int(word) if word.lstrip("-").isdigit() else float(word)


def check_decoder(ledger, command, spellings):
    """`command INDEX` reads elements of that spelling's type, and prints a line for each.

    A line has a number for each lane, or a complex number's two parts.
    """
    for index, spelling in enumerate(spellings):
        row = ledger.has(spelling)
        parts = 2 if TYPES[row["type"]]["kind"] == "complex" else 1
        lanes = next((int(word[1:]) for word in row["layout"].split() if word[0] == "x"), 1)

        def read(data, _, index=index, parts=parts, lanes=lanes):
            lines = [line.split() for line in output(*command, index, data=data).splitlines()]
            assert {len(line) for line in lines} == {parts * lanes}, spellings[index]
            numbers = [_number(word) for line in lines for word in line]
            return numbers if parts == 1 else map(complex, numbers[::2], numbers[1::2])

        ledger.reads(spelling, read)


def check_c_types(ledger, spellings, source, prelude, *compiler):
    """For C and C++. `prelude` defines show(element), which calls put() for each number."""
    cases = "".join(
        f'case {index}: for ({spelling} x; fread(&x, sizeof x, 1, stdin); puts("")) show(x);'
        " break;\n"
        for index, spelling in enumerate(spellings)
    )
    source.write_text(f"""
        #include <stddef.h>
        #include <stdint.h>
        #include <stdio.h>
        #include <stdlib.h>
        static void put(long double number) {{ printf("%.21Lg ", number); }}
        {prelude}
        int main(int count, char **words) {{ switch (atoi(words[count - 1])) {{ {cases} }} }}
    """)
    program = source.with_suffix("")
    output(*compiler, source, "-o", program)
    check_decoder(ledger, [program], spellings)
