"""Go's predeclared types, by its type checker's universe and its slices in memory."""

import sys
from pathlib import Path

from conformance.ledger import Ledger
from conformance.programs import check_decoder, output

PROGRAM = """package main

import ("fmt"; "go/types"; "io"; "os"; "strconv"; "unsafe")

func decode[T any](data []byte) {
    var zero T
    count := len(data) / int(unsafe.Sizeof(zero))
    for _, x := range unsafe.Slice((*T)(unsafe.Pointer(&data[0])), count) {
        switch v := any(x).(type) {
        case bool: fmt.Println(map[bool]int{true: 1}[v])
        case float32, float64: fmt.Printf("%.17e\\n", v)
        case complex64: fmt.Printf("%.17e %.17e\\n", real(v), imag(v))
        case complex128: fmt.Printf("%.17e %.17e\\n", real(v), imag(v))
        default: fmt.Println(v)
        }
    }
}

func main() {
    if len(os.Args) == 1 {
        for _, name := range types.Universe.Names() {
            named, isType := types.Universe.Lookup(name).(*types.TypeName)
            if isType {
                if _, isBasic := named.Type().(*types.Basic); isBasic { fmt.Println(name) }
            }
        }
        return
    }
    data, _ := io.ReadAll(os.Stdin)
    index, _ := strconv.Atoi(os.Args[1])
    []func([]byte){DECODERS}[index](data)
}
"""


def test_types(tmp_path, monkeypatch):
    monkeypatch.setenv("GOROOT", f"{sys.prefix}/go")
    monkeypatch.setenv("GOTOOLCHAIN", "local")
    source, program = tmp_path / "decode.go", tmp_path / "decode"
    with Ledger("go") as ledger:
        names = ledger.spellings()
        source.write_text(PROGRAM.replace("DECODERS", ", ".join(f"decode[{n}]" for n in names)))
        output(Path(sys.prefix, "bin/go"), "build", "-o", program, source)
        assert sorted(output(program).split()) == sorted([*names, "string"])
        check_decoder(ledger, [program], names)
        ledger.holds("string", None)
